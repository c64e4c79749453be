//! The macro that turns one list of the built-in strategies into everything that depends on it.

/// Defines `Strategy` and `Script`. After its name, each entry has one of:
///
/// - `script: module::Type`, a [`Scripted`](crate::scripted::Scripted) type in that module of
///   `scripted`. `Game::preview` plays these at full speed, and the wizard knows them by name.
/// - `search: module`, a module of the crate whose `pack` and `judge` take the whole `View` and a seed.
macro_rules! strategies {
    ($(
        $(#[$doc:meta])*
        $variant:ident {
            name: $name:literal,
            $(script: $module:ident::$script:ident)?
            $(search: $search:ident)?
        },
    )*) => {
        /// The built-in bots. As a [`Bot`], each always makes the same move for the same [`View`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Strategy {
            $($(#[$doc])* $variant,)*
        }

        impl Strategy {
            /// Every built-in bot.
            pub const ALL: &'static [Self] = &[$(Self::$variant),*];

            /// The name in lower case, as in files.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            #[inline]
            fn method(self) -> Method {
                match self {
                    $(Self::$variant =>
                        $(Method::Script(Script::$script))?
                        $(Method::Search { pack: crate::$search::pack, judge: crate::$search::judge })?,
                    )*
                }
            }
        }

        /// The strategies that are scripts. A match, unlike a function pointer, lets them be inlined.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Script {
            $($($script,)?)*
        }

        impl Script {
            #[inline(always)]
            pub(crate) fn pack_by(self, rules: &RuleBook, table: &Table, seat: Seat, hand: Hand) -> Bag {
                let merchant = Merchant { rules, table, seat, hand: &hand };
                match self {
                    $($(Self::$script => scripted::$module::$script::pack(merchant),)?)*
                }
            }

            #[inline(always)]
            pub(crate) fn judge_by(self, rules: &RuleBook, table: &Table, offer: Offer) -> Verdict {
                let sheriff = Sheriff { rules, table };
                match self {
                    $($(Self::$script => scripted::$module::$script::judge(sheriff, offer),)?)*
                }
            }

            /// The merchant to deal with next, where that is not seat order.
            #[inline]
            pub(crate) fn pick(self, rules: &RuleBook, table: &Table, waiting: Seats) -> Option<Seat> {
                if !rules.edition.sheriff_picks_bags() {
                    return None;
                }
                let sheriff = Sheriff { rules, table };
                match self {
                    $($(Self::$script => scripted::$module::$script::pick(sheriff, waiting),)?)*
                }
            }
        }
    };
}

pub(super) use strategies;
