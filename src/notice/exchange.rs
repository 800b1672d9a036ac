//! One input, and all that is written because of it.

use std::collections::BTreeSet;

use super::office::Office;
use crate::club::{Address, Club, Game, GameId, MemberId, Name};
use crate::intent::{Questions, questions};
use crate::notice::{Effects, HistoryEntry, MailRecords, Note, QuestionView};
use crate::referee::{Error, Event, Fault, GameView, Moment, Omission, Refusal, Task, Tx, views};

pub struct Exchange<'a> {
    pub(super) tx: Tx<'a>,
    pub(super) records: &'a dyn MailRecords,
    /// Who wrote, and from which of their addresses.
    pub(super) author: Option<(MemberId, Option<Address>)>,
    /// What they wrote, with the numbers of its secret lines.
    words: Option<(String, Vec<usize>)>,
    pub(super) pending: Pending,
}

/// What a step that is refused takes back, beside the referee's changes.
#[derive(Clone, Default)]
pub(super) struct Pending {
    pub effects: Effects,
    pub notes: Vec<Note>,
    pub omissions: Vec<(Omission, Refusal)>,
    /// The action in hand came among other words, which its receipt explains were not passed on.
    pub has_other_words: bool,
    /// The events so far, while somebody wants to know their consequences.
    pub watched: Option<Vec<Event>>,
}

impl<'a> Exchange<'a> {
    pub fn new(
        records: &'a dyn MailRecords,
        club: &'a Club,
        moment: Moment,
    ) -> Result<Self, Fault> {
        Ok(Self {
            tx: Tx::new(records, club, moment)?,
            records,
            author: None,
            words: None,
            pending: Pending::default(),
        })
    }

    /// An input with no words and no notes leaves no entry in the history.
    pub fn finish(self) -> Result<Effects, Fault> {
        let Pending {
            mut effects, notes, ..
        } = self.pending;
        let at = self.tx.arrived();
        effects.changes = self.tx.finish()?;
        if self.words.is_some() || !notes.is_empty() {
            let mut games: BTreeSet<GameId> = effects.changes.games.keys().copied().collect();
            games.extend(
                effects
                    .letters
                    .iter()
                    .flat_map(|letter| letter.notice.games())
                    .map(|view| view.id),
            );
            let (text, secret_lines) = self.words.unwrap_or_default();
            effects.entry = Some(HistoryEntry {
                at,
                author: self.author.map(|(member, _)| member),
                text,
                secret_lines,
                notes,
                games: games.into_iter().collect(),
                sent: Vec::new(),
            });
            effects.note_letters();
        }
        Ok(effects)
    }

    /// The club as it stands. To change it, use [`Self::act`].
    pub fn tx(&self) -> &Tx<'a> {
        &self.tx
    }

    pub fn records(&self) -> &'a dyn MailRecords {
        self.records
    }

    /// From now on views are for organisers, and give juniors their surnames.
    pub fn show_full_names(&mut self) {
        self.tx.show_full_names();
    }

    /// Runs a step that leaves no trace if it is refused.
    pub fn attempt<T>(
        &mut self,
        step: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<Result<T, Refusal>, Fault> {
        let (checkpoint, pending) = (self.tx.checkpoint(), self.pending.clone());
        let author = self.author.clone();
        match step(self) {
            Ok(value) => Ok(Ok(value)),
            Err(Error::Fault(fault)) => Err(fault),
            Err(Error::Refused(refusal)) => {
                self.tx.roll_back(checkpoint);
                self.pending = pending;
                self.author = author;
                Ok(Err(*refusal))
            }
        }
    }

    /// Runs a step only to see how it would go.
    pub fn try_out<T>(&mut self, step: impl FnOnce(&mut Self) -> T) -> T {
        let (checkpoint, pending) = (self.tx.checkpoint(), self.pending.clone());
        let value = step(self);
        self.tx.roll_back(checkpoint);
        self.pending = pending;
        value
    }

    /// Those to whom something has been written so far.
    pub fn readers(&self) -> Result<BTreeSet<Name>, Fault> {
        let Effects {
            letters, mailings, ..
        } = &self.pending.effects;
        let mut names: BTreeSet<Name> = letters
            .iter()
            .map(|letter| letter.to.name.clone())
            .collect();
        for &reader in mailings.iter().flat_map(|mailing| &mailing.readers) {
            names.insert(self.tx.member(reader)?.name);
        }
        Ok(names)
    }

    /// Says whose input this is, and from which of their addresses it came. Answers go there.
    pub fn note_author(&mut self, member: MemberId, address: Option<&Address>) {
        self.author = Some((member, address.cloned()));
    }

    /// Gives the history what the author wrote. `secret_lines` are counted from 0.
    pub fn note_words(&mut self, text: &str, secret_lines: &[usize]) {
        self.words = Some((text.to_owned(), secret_lines.to_vec()));
    }

    /// Says whether the next action came among other words.
    pub fn note_other_words(&mut self, has_other_words: bool) {
        self.pending.has_other_words = has_other_words;
    }

    pub fn note(&mut self, note: Note) {
        self.pending.notes.push(note);
    }

    /// Adds a note only if letters have been written that the history would otherwise not explain.
    pub fn note_if_unexplained(&mut self, note: Note) {
        if self.pending.notes.is_empty() && !self.pending.effects.letters.is_empty() {
            self.note(note);
        }
    }

    /// The parts of actions that were left out, while the rest was done, since this was last asked.
    pub fn take_omissions(&mut self) -> Vec<(Omission, Refusal)> {
        std::mem::take(&mut self.pending.omissions)
    }

    pub fn questions(&self, member: MemberId) -> Result<Questions, Fault> {
        match self.pending.effects.questions.get(&member) {
            Some(questions) => Ok(questions.clone()),
            None => self.records.questions(member),
        }
    }

    /// Changes a member's questions, and when the hourly job must next look at them.
    pub fn change_questions<T>(
        &mut self,
        member: MemberId,
        change: impl FnOnce(&mut Questions) -> T,
    ) -> Result<T, Fault> {
        let mut own = self.questions(member)?;
        let value = change(&mut own);
        let due = questions::next_due(&self.tx, &own);
        self.tx.set_due(Task::Questions(member), due);
        self.pending.effects.questions.insert(member, own);
        Ok(value)
    }

    pub fn office(&self) -> Result<Office, Fault> {
        self.pending
            .effects
            .office
            .clone()
            .map_or_else(|| self.records.office(), Ok)
    }

    /// The latest question that stands about a game's position.
    pub fn open_question(
        &self,
        member: MemberId,
        game: &Game,
    ) -> Result<Option<QuestionView>, Fault> {
        let question = questions::about(self.questions(member)?, game);
        question
            .map(|question| QuestionView::of(&self.tx, member, &question))
            .transpose()
    }

    /// The game that a letter is about, if it is about one, as its reader may see it.
    pub fn view_for(
        &self,
        game: Option<GameId>,
        reader: MemberId,
    ) -> Result<Option<Box<GameView>>, Fault> {
        let Some(id) = game else {
            return Ok(None);
        };
        Ok(Some(Box::new(views::own_game(
            &self.tx,
            &self.tx.game(id)?,
            reader,
        )?)))
    }
}
