//! What a message does with its arguments.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, VariantKey};

/// A language has the plural forms that it needs, and no others.
const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

#[derive(Default)]
struct Uses<'a> {
    shown: BTreeSet<&'a str>,
    /// The arguments that choose between variants.
    choosing: BTreeSet<&'a str>,
    /// The variants that are no plural form.
    variants: BTreeSet<&'a str>,
}

impl<'a> Uses<'a> {
    fn of(pattern: &'a Pattern<String>) -> Self {
        let mut uses = Uses::default();
        uses.add(pattern);
        uses
    }

    fn add(&mut self, pattern: &'a Pattern<String>) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else {
                continue;
            };
            match expression {
                Expression::Inline(inline) => self.shown.extend(variable(inline)),
                Expression::Select { selector, variants } => {
                    self.choosing.extend(variable(selector));
                    for variant in variants {
                        if let VariantKey::Identifier { name } = &variant.key
                            && !PLURALS.contains(&name.as_str())
                        {
                            self.variants.insert(name);
                        }
                        self.add(&variant.value);
                    }
                }
            }
        }
    }
}

fn variable(expression: &InlineExpression<String>) -> Option<&str> {
    match expression {
        InlineExpression::VariableReference { id } => Some(&id.name),
        _ => None,
    }
}

pub fn names(pattern: &Pattern<String>) -> BTreeSet<&str> {
    let uses = Uses::of(pattern);
    &uses.shown | &uses.choosing
}

/// What a translation leaves out of its model, or asks for and will not be given.
pub fn differences(translation: &Pattern<String>, model: &Pattern<String>) -> Vec<String> {
    let (has, wants) = (Uses::of(translation), Uses::of(model));
    let missing = wants
        .shown
        .difference(&has.shown)
        .map(|name| format!("lacks ${name}"));
    let unknown = (&names(translation) - &names(model)).into_iter();
    let variants = wants.variants.difference(&has.variants);
    missing
        .chain(unknown.map(|name| format!("has an unknown ${name}")))
        .chain(variants.map(|name| format!("lacks [{name}]")))
        .collect()
}
