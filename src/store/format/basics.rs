//! Numbers, strings and collections, none of which has a name of ours in its JSON.

use std::collections::BTreeMap;

use chrono::NaiveTime;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::stored::Stored;
use crate::chess::{BySide, Conditions, Sought};
use crate::club::{
    Address, Booking, CompetitionId, Date, EcfCode, GameId, HalfPoints, Handicap, InvitationId,
    LanguageTag, Leave, MatchId, MemberId, Name, Outage, Outages, Phone, QuarterPoints, RatingUsed,
    ResultId, Span, Time, Zone,
};

/// These are their own records. Each comes with its sample.
macro_rules! plain {
    ($($type:ty = $sample:expr;)*) => {$(
        impl Stored for $type {
            type Record = Self;

            fn to_record(&self) -> Self {
                self.clone()
            }

            fn from_record(record: Self) -> Self {
                record
            }

            #[cfg(test)]
            fn sample() -> Self {
                $sample
            }
        }
    )*};
}

plain! {
    bool = true;
    char = 'c';
    i32 = -1;
    i64 = -2;
    u8 = 3;
    u16 = 4;
    u32 = 5;
    u64 = 6;
    usize = 7;
    [u8; 32] = [8; 32];
    String = "text".to_owned();
    Value = Value::Null;
    Time = "2027-01-04T09:30:00Z".parse().unwrap();
    Date = "2027-01-04".parse().unwrap();
    NaiveTime = "19:30:00".parse().unwrap();
    Zone = Zone(chrono_tz::Europe::London);
    LanguageTag = "de".parse().unwrap();
    Sought = Sought::Piece(shakmaty::Role::Knight);
    Name = "Ann".parse().unwrap();
    Address = "ann@example.org".parse().unwrap();
    Phone = "01632 960123".parse().unwrap();
    EcfCode = "123456".parse().unwrap();
}

/// These are stored as the one value that they wrap.
macro_rules! wrappers {
    ($($name:ident($inner:ty);)*) => {$(
        impl Stored for $name {
            type Record = <$inner as Stored>::Record;

            fn to_record(&self) -> Self::Record {
                self.0.to_record()
            }

            fn from_record(record: Self::Record) -> Self {
                Self(Stored::from_record(record))
            }

            #[cfg(test)]
            fn sample() -> Self {
                Self(Stored::sample())
            }
        }
    )*};
}

wrappers! {
    CompetitionId(u32);
    GameId(u32);
    InvitationId(u32);
    MatchId(usize);
    MemberId(u32);
    ResultId(u32);
    Span(i64);
    HalfPoints(u32);
    QuarterPoints(u32);
    Conditions(Vec<Vec<String>>);
    Handicap([RatingUsed; 2]);
    Leave(Vec<Booking>);
    Outages(Vec<Outage>);
}

#[derive(Serialize, Deserialize)]
pub struct SidesRecord<T> {
    white: T,
    black: T,
}

impl<T: Stored> Stored for BySide<T> {
    type Record = SidesRecord<T::Record>;

    fn to_record(&self) -> Self::Record {
        SidesRecord {
            white: self.white.to_record(),
            black: self.black.to_record(),
        }
    }

    fn from_record(record: Self::Record) -> Self {
        Self {
            white: T::from_record(record.white),
            black: T::from_record(record.black),
        }
    }

    #[cfg(test)]
    fn sample() -> Self {
        Self::new_with(|_| T::sample())
    }
}

impl<A: Stored, B: Stored> Stored for (A, B) {
    type Record = (A::Record, B::Record);

    fn to_record(&self) -> Self::Record {
        (self.0.to_record(), self.1.to_record())
    }

    fn from_record(record: Self::Record) -> Self {
        (A::from_record(record.0), B::from_record(record.1))
    }

    #[cfg(test)]
    fn sample() -> Self {
        (A::sample(), B::sample())
    }
}

impl<T: Stored> Stored for Option<T> {
    type Record = Option<T::Record>;

    fn to_record(&self) -> Self::Record {
        self.as_ref().map(T::to_record)
    }

    fn from_record(record: Self::Record) -> Self {
        record.map(T::from_record)
    }

    #[cfg(test)]
    fn sample() -> Self {
        Some(T::sample())
    }
}

impl<T: Stored> Stored for Box<T> {
    type Record = Box<T::Record>;

    fn to_record(&self) -> Self::Record {
        Box::new(T::to_record(self))
    }

    fn from_record(record: Self::Record) -> Self {
        Box::new(T::from_record(*record))
    }

    #[cfg(test)]
    fn sample() -> Self {
        Box::new(T::sample())
    }
}

impl<T: Stored> Stored for Vec<T> {
    type Record = Vec<T::Record>;

    fn to_record(&self) -> Self::Record {
        self.iter().map(T::to_record).collect()
    }

    fn from_record(record: Self::Record) -> Self {
        record.into_iter().map(T::from_record).collect()
    }

    #[cfg(test)]
    fn sample() -> Self {
        vec![T::sample()]
    }
}

impl<T: Stored> Stored for [T; 2] {
    type Record = [T::Record; 2];

    fn to_record(&self) -> Self::Record {
        self.each_ref().map(T::to_record)
    }

    fn from_record(record: Self::Record) -> Self {
        record.map(T::from_record)
    }

    #[cfg(test)]
    fn sample() -> Self {
        [T::sample(), T::sample()]
    }
}

impl<T: Stored, E: Stored> Stored for Result<T, E> {
    type Record = Result<T::Record, E::Record>;

    fn to_record(&self) -> Self::Record {
        self.as_ref().map(T::to_record).map_err(E::to_record)
    }

    fn from_record(record: Self::Record) -> Self {
        record.map(T::from_record).map_err(E::from_record)
    }

    #[cfg(test)]
    fn sample() -> Self {
        Ok(T::sample())
    }
}

impl<K: Stored<Record: Ord> + Ord, V: Stored> Stored for BTreeMap<K, V> {
    type Record = BTreeMap<K::Record, V::Record>;

    fn to_record(&self) -> Self::Record {
        self.iter()
            .map(|(key, value)| (key.to_record(), value.to_record()))
            .collect()
    }

    fn from_record(record: Self::Record) -> Self {
        record
            .into_iter()
            .map(|(key, value)| (K::from_record(key), V::from_record(value)))
            .collect()
    }

    #[cfg(test)]
    fn sample() -> Self {
        Self::from([(K::sample(), V::sample())])
    }
}
