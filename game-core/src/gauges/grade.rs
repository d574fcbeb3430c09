use super::Technique;
use crate::basin::Grade;

/// How many steps of each technique a solve took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort([u32; 3]);

impl Effort {
    /// The steps of `technique`.
    pub const fn steps(self, technique: Technique) -> u32 {
        self.0[technique as usize]
    }

    /// The steps that took more than one clue.
    pub const fn advanced(self) -> u32 {
        self.steps(Technique::Nested) + self.steps(Technique::OverlapAndCount)
    }

    /// The hardest technique used.
    pub fn hardest(self) -> Technique {
        let used = Technique::ALL.into_iter().rfind(|&t| self.steps(t) > 0);
        used.unwrap_or(Technique::OneClue)
    }

    /// The grade, unless the hardest technique is used too little to earn its own.
    pub fn grade(self) -> Option<Grade> {
        let grade = Grade::ALL[self.hardest() as usize];
        (self.advanced() >= advanced_steps(grade)).then_some(grade)
    }

    pub(super) fn add(&mut self, technique: Technique) {
        self.0[technique as usize] += 1;
    }
}

/// The hardest technique that a board of `grade` needs.
pub(super) const fn ceiling(grade: Grade) -> Technique {
    Technique::ALL[grade as usize]
}

/// The fewest steps of more than one clue that a board of `grade` needs.
pub(super) const fn advanced_steps(grade: Grade) -> u32 {
    match grade {
        Grade::Easy => 0,
        Grade::Medium => 2,
        Grade::Hard => 4,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grade_takes_its_technique_and_enough_steps() {
        for (steps, grade) in [
            ([9, 0, 0], Some(Grade::Easy)),
            ([9, 1, 0], None),
            ([9, 2, 0], Some(Grade::Medium)),
            ([9, 7, 0], Some(Grade::Medium)),
            ([9, 2, 1], None),
            ([9, 3, 1], Some(Grade::Hard)),
            ([9, 0, 4], Some(Grade::Hard)),
        ] {
            assert_eq!(Effort(steps).grade(), grade, "{steps:?}");
        }
    }
}
