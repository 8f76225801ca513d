//! Every registered problem as one type. The page would otherwise carry a copy of the whole search
//! for each.

use crate::problems::{self, Rules, registry};
use serde::Serialize;

macro_rules! any_rules {
    ($($name:literal => $module:ident::{$rules:ident $(, $error:ident)?},)*) => {
        $(use problems::$module::$rules;)*

        #[derive(Clone)]
        pub enum AnyRules {
            $($rules($rules),)*
        }

        #[derive(Serialize)]
        #[serde(untagged)]
        pub enum AnyRejection {
            $($rules(<$rules as Rules>::Rejection),)*
        }

        #[derive(Serialize)]
        #[serde(untagged)]
        pub enum AnyFacts {
            $($rules(<$rules as Rules>::Facts),)*
        }

        $(impl From<$rules> for AnyRules {
            fn from(rules: $rules) -> Self {
                Self::$rules(rules)
            }
        })*

        impl Rules for AnyRules {
            type Value = i32;
            type Rejection = AnyRejection;
            type Facts = AnyFacts;

            fn levels(&self) -> u8 {
                match self { $(Self::$rules(it) => it.levels(),)* }
            }

            fn choices(&self) -> Vec<u8> {
                match self { $(Self::$rules(it) => it.choices(),)* }
            }

            fn is_solved(&self, chosen: &[u8]) -> bool {
                match self { $(Self::$rules(it) => it.is_solved(chosen),)* }
            }

            fn rejection(&self, chosen: &[u8], choice: u8) -> Option<AnyRejection> {
                match self {
                    $(Self::$rules(it) => it.rejection(chosen, choice).map(AnyRejection::$rules),)*
                }
            }

            fn is_safe(&self, chosen: &[u8], choice: u8) -> bool {
                match self { $(Self::$rules(it) => it.is_safe(chosen, choice),)* }
            }

            fn values(&self, chosen: &[u8]) -> Vec<i32> {
                match self { $(Self::$rules(it) => widen(it.values(chosen)),)* }
            }

            fn solution(&self, chosen: &[u8]) -> Vec<i32> {
                match self { $(Self::$rules(it) => widen(it.solution(chosen)),)* }
            }

            fn facts(&self, chosen: &[u8]) -> AnyFacts {
                match self { $(Self::$rules(it) => AnyFacts::$rules(it.facts(chosen)),)* }
            }

            fn write_key(&self, chosen: &[u8], key: &mut Vec<u8>) {
                match self { $(Self::$rules(it) => it.write_key(chosen, key),)* }
            }
        }
    };
}
registry!(any_rules);

fn widen(values: Vec<impl Into<i32>>) -> Vec<i32> {
    values.into_iter().map(Into::into).collect()
}
