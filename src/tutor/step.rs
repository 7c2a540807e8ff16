use super::cells::Cells;
use super::clue::Clue;
use super::packing::Bound;
use super::refute::Refutation;
use super::script::{Explanation, Script};
use super::technique::{Grade, Technique};
use super::techniques;
use super::words::capitalised;
use crate::board::Cell;
use crate::solver::{Fact, Field};

/// One deduction with its evidence. It cites nothing that it can do without.
#[derive(Clone, Debug)]
pub struct Step {
    /// The form of the argument, whether or not known mines were subtracted first.
    pub(super) form: Technique,
    /// In the order that the argument takes them.
    pub(super) clues: Vec<Clue>,
    pub safe: Cells,
    pub mines: Cells,
    pub(super) working: Working,
}

/// What an argument needs besides its clues.
#[derive(Clone, Debug, Default)]
pub(super) enum Working {
    #[default]
    None,
    Bound(Box<Bound>),
    Refutation(Box<Refutation>),
}

impl Step {
    /// `None` if it would prove nothing.
    pub(super) fn new(form: Technique, clues: &[&Clue], safe: Cells, mines: Cells) -> Option<Self> {
        let clues = || clues.iter().map(|&clue| clue.clone()).collect();
        (!safe.is_empty() || !mines.is_empty()).then(|| Self {
            form,
            clues: clues(),
            safe,
            mines,
            working: Working::None,
        })
    }

    pub fn technique(&self) -> Technique {
        let subtracts = self.clues.iter().any(|clue| !clue.mines.is_empty());
        if subtracts && self.form.grade() == Grade::Medium {
            Technique::Reduction
        } else {
            self.form
        }
    }

    /// What a player would call it, such as `1-2`, `reduced 1-2-1` or `2-2-2 corner`.
    pub fn name(&self) -> String {
        let needs: Vec<String> = self.clues.iter().map(|clue| clue.need().to_string()).collect();
        let needs = needs.join("-");
        match self.technique() {
            Technique::Reduction => format!("reduced {needs}"),
            Technique::Corner => format!("{needs} corner"),
            technique if technique.grade() == Grade::Medium => needs,
            technique => technique.name().to_owned(),
        }
    }

    pub fn title(&self) -> String {
        let is_pattern = self.form.grade() == Grade::Medium;
        capitalised(&(self.name() + if is_pattern { " pattern" } else { "" }))
    }

    pub fn clue_cells(&self) -> Cells {
        self.clues.iter().map(|clue| clue.cell).collect()
    }

    pub fn uses_mine_count(&self) -> bool {
        self.form == Technique::MineCount
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.safe.iter().chain(self.mines.iter()).copied()
    }

    /// The covered cells that must have been decided before, apart from those that the mine
    /// count takes for granted.
    pub(super) fn premises(&self) -> Cells {
        match self.form {
            Technique::Satisfied => self.clues[0].mines.clone(),
            _ => self.clues.iter().fold(Cells::default(), |all, clue| all.with(&clue.decided())),
        }
    }

    /// Tells the field what the step proves.
    pub fn teach(&self, field: &mut Field) {
        for (cells, fact) in [(&self.safe, Fact::Safe), (&self.mines, Fact::Mine)] {
            cells.iter().for_each(|&cell| field.learn(field.frame().spot(cell), fact));
        }
    }

    pub fn distance(&self, cell: Cell) -> u8 {
        self.cells().map(|own| own.distance(cell)).min().unwrap_or(u8::MAX)
    }

    pub fn explain(&self) -> Explanation {
        let mut script = Script::new(self.title());
        script.assume(self.clues.iter().flat_map(|clue| clue.mines.iter().copied()).collect());
        techniques::say(self, &mut script);
        script.finish(self.safe.clone(), self.mines.clone())
    }

    /// Shows the numbers and names the technique, but not the answer.
    pub fn nudge(&self) -> Explanation {
        let mut script = Script::new(self.title());
        let clues: Vec<String> =
            self.clues.iter().map(|clue| script.clue(clue).to_string()).collect();
        if !clues.is_empty() {
            script.say(format!("Look at {}.", super::words::list(&clues)));
        }
        script.say(match self.technique() {
            Technique::MineCount if clues.is_empty() => "How many mines are left to find?",
            technique => technique.nudge(),
        });
        script.finish_open()
    }
}
