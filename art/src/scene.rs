//! A picture as layers, each of which knows what it is drawn from.

use std::any::Any;
use std::fmt::Write;
use std::sync::Arc;

use game_core::Cell;

use crate::Style;
use crate::draw::{Paint, Svg, UNIT, centre};

const RULER: Paint = Paint("ruler", "", "fill='#000'");

/// A picture that is yet to be drawn. It is cheap to make and to compare.
#[derive(Clone, Default, PartialEq)]
pub struct Scene {
    /// The class of the element that holds the layers.
    pub class: &'static str,
    pub(crate) land: Option<[Cell; 2]>,
    size: u8,
    rim: i32,
    layers: Vec<Layer>,
}

/// One sheet of a scene. Equal layers draw the same.
#[derive(Clone)]
pub struct Layer {
    class: &'static str,
    size: u8,
    /// The spring that it belongs to, and that spring's dye.
    spring: Option<(Cell, usize)>,
    content: Arc<dyn Content>,
}

trait Content: Any + Send + Sync {
    fn draw(&self, svg: &mut Svg);
    fn equals(&self, other: &dyn Any) -> bool;
}

/// A function pointer captures nothing, so the data is all that a layer depends on.
impl<T: PartialEq + Send + Sync + 'static> Content for (T, fn(&mut Svg, &T)) {
    fn draw(&self, svg: &mut Svg) {
        self.1(svg, &self.0);
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref().is_some_and(|it: &Self| it.0 == self.0)
    }
}

impl Scene {
    /// An empty picture of `size` cells a side, which reaches `margin` of a cell beyond them.
    pub fn new(class: &'static str, size: u8, margin: f64) -> Scene {
        let scene = Scene {
            class,
            size,
            ..Scene::default()
        };
        scene.with_margin(margin)
    }

    #[must_use]
    pub fn with_margin(self, margin: f64) -> Scene {
        let rim = (margin * f64::from(UNIT)) as i32;
        Scene { rim, ..self }
    }

    /// Lays a layer on top. A `class` must always go with the same `draw`.
    pub fn add<T>(&mut self, class: &'static str, data: T, draw: fn(&mut Svg, &T))
    where
        T: PartialEq + Send + Sync + 'static,
    {
        self.layers.push(Layer {
            class,
            size: self.size,
            spring: None,
            content: Arc::new((data, draw)),
        });
    }

    /// Gives the top layer the dye of the spring on `cell`.
    pub(crate) fn dye(&mut self, cell: Cell, dye: usize) {
        if let Some(layer) = self.layers.last_mut() {
            layer.spring = Some((cell, dye));
        }
    }

    /// This scene with each spring in the colour and pattern that it had `before`.
    #[must_use]
    pub fn after(mut self, before: &Scene) -> Scene {
        let stands = |cell| self.springs().any(|spring| spring.0 == cell);
        let mut dyed = Vec::from_iter(before.springs().filter(|spring| stands(spring.0)));
        for spring in self.layers.iter_mut().filter_map(|it| it.spring.as_mut()) {
            let kept = dyed.iter().find(|it| it.0 == spring.0).map(|it| it.1);
            let free = || (0..).find(|&dye| dyed.iter().all(|it| it.1 != dye));
            spring.1 = kept.or_else(free).unwrap_or_default();
            dyed.push(*spring);
        }
        self
    }

    fn springs(&self) -> impl Iterator<Item = (Cell, usize)> {
        self.layers.iter().filter_map(|layer| layer.spring)
    }

    /// The cells along a side.
    pub fn size(&self) -> u8 {
        self.size
    }

    /// The first and last corner of the box that holds a map's land.
    pub fn land(&self) -> Option<[Cell; 2]> {
        self.land
    }

    /// From the bottom up.
    pub fn layers(&self) -> &[Layer] {
        &self.layers
    }

    /// The layers in their element, which covers exactly the cells. The rim overflows it.
    pub fn html(&self) -> String {
        let layers = String::from_iter(self.layers.iter().map(Layer::svg));
        format!("<div class='scene {}'>{layers}</div>", self.class)
    }

    /// One whole `<svg>`, rim included.
    pub fn still(&self, style: Style) -> String {
        let (mut svg, is_paper) = (Svg::new(style), style == Style::Paper);
        let (rim, cells) = (self.rim, i32::from(self.size) * UNIT);
        let font = (cells / 32).clamp(30, 58) * i32::from(is_paper && self.size > 1);
        let class = format!("picture {}", if is_paper { "paper" } else { self.class });
        svg.open(&class, -rim - font * 3 / 2, cells + rim);
        for index in (0..self.size).filter(|_| font > 0) {
            let (cell, out) = (Cell::new(index, index), -rim - font * 3 / 4);
            let [along, _] = centre(cell);
            svg.text(RULER, [along, out], font, &cell.column_name());
            svg.text(RULER, [out, along], font, &(index + 1).to_string());
        }
        // An inner picture clips what is drawn beyond the rim.
        let (start, side) = (-rim, cells + 2 * rim);
        _ = write!(
            svg.markup,
            "<svg x='{start}' y='{start}' width='{side}' height='{side}' \
             viewBox='{start} {start} {side} {side}'>"
        );
        for layer in &self.layers {
            layer.draw(&mut svg);
        }
        svg.close() + "</svg>"
    }
}

impl Layer {
    pub fn class(&self) -> &'static str {
        self.class
    }

    /// An `<svg>` that covers exactly the cells.
    pub fn svg(&self) -> String {
        let mut svg = Svg::new(Style::Screen);
        let class = format!("art-{}", self.class.replace(' ', " art-"));
        svg.open(&class, 0, i32::from(self.size) * UNIT);
        self.draw(&mut svg);
        svg.close()
    }

    /// Where its spring is, as a CSS position.
    pub fn origin(&self) -> Option<String> {
        let [x, y] = centre(self.spring?.0).map(|at| at / i32::from(self.size));
        Some(format!("{x}% {y}%"))
    }

    fn draw(&self, svg: &mut Svg) {
        svg.dye = self.spring.map_or(0, |spring| spring.1);
        self.content.draw(svg);
    }
}

impl PartialEq for Layer {
    fn eq(&self, other: &Layer) -> bool {
        (self.class, self.size, self.spring) == (other.class, other.size, other.spring)
            && self.content.equals(&*other.content)
    }
}
