//! Macros that declare a type's record, and convert between the two.
//!
//! A field or a variant is written `"name on disk" => name_in_rust`. Serde's attributes can stand before it.

macro_rules! structs {
    ($(
        $(#[$attribute:meta])*
        $name:ident { $($(#[$field_attribute:meta])* $key:literal => $field:ident: $type:ty,)* }
    )*) => {
        $(const _: () = {
            #[derive(serde::Serialize, serde::Deserialize)]
            $(#[$attribute])*
            pub struct Record {$(
                #[serde(rename = $key)]
                $(#[$field_attribute])*
                $field: <$type as Stored>::Record,
            )*}

            impl Stored for $name {
                type Record = Record;

                fn to_record(&self) -> Record {
                    Record { $($field: self.$field.to_record(),)* }
                }

                fn from_record(record: Record) -> Self {
                    Self { $($field: Stored::from_record(record.$field),)* }
                }

                #[cfg(test)]
                fn sample() -> Self {
                    Self { $($field: Stored::sample(),)* }
                }
            }
        };)*

        #[cfg(test)]
        pub fn struct_lines() -> Vec<String> {
            [$(super::stored::golden_lines::<$name>(stringify!($name))),*].concat()
        }
    };
}

/// The values of a tuple variant need names here, which are not stored. The first variant must not hold the type itself.
macro_rules! enums {
    ($(
        $(#[$attribute:meta])*
        $name:ident {$(
            $(#[$variant_attribute:meta])*
            $tag:literal => $variant:ident
            $(($($value:ident: $value_type:ty),*))?
            $({ $($(#[$field_attribute:meta])* $key:literal => $field:ident: $type:ty,)* })?,
        )*}
    )*) => {
        $(const _: () = {
            #[derive(serde::Serialize, serde::Deserialize)]
            $(#[$attribute])*
            pub enum Record {$(
                #[serde(rename = $tag)]
                $(#[$variant_attribute])*
                $variant
                $(($(<$value_type as Stored>::Record),*))?
                $({$(
                    #[serde(rename = $key)]
                    $(#[$field_attribute])*
                    $field: <$type as Stored>::Record,
                )*})?,
            )*}

            #[cfg(test)]
            const SAMPLES: &[fn() -> $name] = &[$(
                || $name::$variant
                    $(($(<$value_type as Stored>::sample()),*))?
                    $({ $($field: Stored::sample(),)* })?,
            )*];

            impl Stored for $name {
                type Record = Record;

                fn to_record(&self) -> Record {
                    match self {$(
                        Self::$variant $(($($value),*))? $({ $($field,)* })? => Record::$variant
                            $(($($value.to_record()),*))?
                            $({ $($field: $field.to_record(),)* })?,
                    )*}
                }

                fn from_record(record: Record) -> Self {
                    match record {$(
                        Record::$variant $(($($value),*))? $({ $($field,)* })? => Self::$variant
                            $(($(Stored::from_record($value)),*))?
                            $({ $($field: Stored::from_record($field),)* })?,
                    )*}
                }

                #[cfg(test)]
                fn sample() -> Self {
                    SAMPLES[0]()
                }

                #[cfg(test)]
                fn samples() -> Vec<Self> {
                    SAMPLES.iter().map(|sample| sample()).collect()
                }
            }
        };)*

        #[cfg(test)]
        pub fn enum_lines() -> Vec<String> {
            [$(super::stored::golden_lines::<$name>(stringify!($name))),*].concat()
        }
    };
}
