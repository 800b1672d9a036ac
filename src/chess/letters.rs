//! The letters that stand for the pieces in each language.

use serde::{Deserialize, Serialize};
use shakmaty::Role;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Letters {
    #[default]
    English,
    German,
    French,
    Spanish,
    Dutch,
}

impl Letters {
    pub const ALL: [Self; 5] = [
        Self::English,
        Self::German,
        Self::French,
        Self::Spanish,
        Self::Dutch,
    ];
    pub const PIECES: [Role; 5] = [
        Role::King,
        Role::Queen,
        Role::Rook,
        Role::Bishop,
        Role::Knight,
    ];

    /// The language's name in English, its own name, and its letters in the order of [`Self::PIECES`].
    const fn facts(self) -> (&'static str, &'static str, [char; 5]) {
        match self {
            Self::English => ("English", "english", ['K', 'Q', 'R', 'B', 'N']),
            Self::German => ("German", "deutsch", ['K', 'D', 'T', 'L', 'S']),
            Self::French => ("French", "francais", ['R', 'D', 'T', 'F', 'C']),
            Self::Spanish => ("Spanish", "espanol", ['R', 'D', 'T', 'A', 'C']),
            Self::Dutch => ("Dutch", "nederlands", ['K', 'D', 'T', 'L', 'P']),
        }
    }

    pub const fn name(self) -> &'static str {
        self.facts().0
    }

    pub fn named(name: &str) -> Option<Self> {
        let name = deunicode::deunicode(name);
        Self::ALL.into_iter().find(|letters| {
            let (english, own, _) = letters.facts();
            name.eq_ignore_ascii_case(english) || name.eq_ignore_ascii_case(own)
        })
    }

    /// The capital letter of a piece; a pawn has none.
    pub fn letter(self, role: Role) -> Option<char> {
        Self::PIECES
            .into_iter()
            .zip(self.facts().2)
            .find(|&(piece, _)| piece == role)
            .map(|(_, letter)| letter)
    }

    /// The piece that a letter of either case stands for. English fills in where the language has no such letter.
    pub fn role(self, letter: char) -> Option<Role> {
        let letter = letter.to_ascii_uppercase();
        Self::PIECES
            .into_iter()
            .find(|&role| self.letter(role) == Some(letter))
            .or_else(|| Role::from_char(letter))
    }

    /// The piece that these members may mean by an English letter, since it begins their word: Bauer, or Pferd.
    pub fn other_role(self, letter: char) -> Option<Role> {
        match (self, letter.to_ascii_uppercase()) {
            (Self::German, 'B') => Some(Role::Pawn),
            (Self::German, 'P') => Some(Role::Knight),
            _ => None,
        }
    }

    /// Rewrites a move in English SAN with these letters.
    pub fn spell(self, san: &str) -> String {
        let translate = |c: char| {
            Role::from_char(c)
                .filter(|_| c.is_ascii_uppercase())
                .and_then(|role| self.letter(role))
        };
        san.chars().map(|c| translate(c).unwrap_or(c)).collect()
    }
}
