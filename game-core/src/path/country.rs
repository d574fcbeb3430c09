/// Where a level is set, with the share of its people who have at least basic drinking water.
///
/// The figures are those of the WHO/UNICEF Joint Monitoring Programme, through the World Bank's
/// World Development Indicators (SH.H2O.BASW.ZS). They get revised, so they are rounded to whole
/// percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Country(u8);

/// Name, and tenths of a percent in 2000 and in 2024.
const COUNTRIES: [(&str, u16, u16); 10] = [
    ("Ethiopia", 188, 556),
    ("Uganda", 262, 630),
    ("Rwanda", 476, 614),
    ("Malawi", 541, 731),
    ("Mali", 494, 864),
    ("Niger", 365, 534),
    ("Mozambique", 234, 666),
    ("Kenya", 454, 656),
    ("Cambodia", 523, 828),
    ("Nepal", 795, 936),
];

impl Country {
    /// The country at a place in the order of play, which comes round again after the last.
    pub const fn at(index: usize) -> Country {
        Country((index % COUNTRIES.len()) as u8)
    }

    /// The country of a level, counted from 1.
    pub(crate) fn of_level(number: u32) -> Country {
        Country::at(number as usize - 1)
    }

    /// Its place in the order of play, from 0 to 9.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Its name in English.
    pub fn name(self) -> &'static str {
        COUNTRIES[self.index()].0
    }

    /// The percentage of its people with at least basic drinking water in 2000.
    pub fn percent_2000(self) -> u8 {
        whole_percent(COUNTRIES[self.index()].1)
    }

    /// The percentage of its people with at least basic drinking water in 2024.
    pub fn percent_2024(self) -> u8 {
        whole_percent(COUNTRIES[self.index()].2)
    }
}

fn whole_percent(tenths: u16) -> u8 {
    ((tenths + 5) / 10) as u8
}
