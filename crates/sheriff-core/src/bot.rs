use alloc::boxed::Box;

use crate::{Action, Bag, Offer, Verdict, View};

/// A player. [`Strategy`](crate::Strategy) has the built-in ones.
pub trait Bot {
    /// As a merchant: the bag to send.
    fn pack(&mut self, view: &View<'_>) -> Bag;

    /// As sheriff: the verdict on one bag.
    fn judge(&mut self, view: &View<'_>, offer: Offer) -> Verdict;

    /// As a 2019 sheriff: which of [`View::offers`] to judge next. `None`, the default, keeps seat order.
    fn pick(&mut self, view: &View<'_>) -> Option<Offer> {
        let _ = view;
        None
    }

    /// The move for a seat that is to move, for stepping a game by hand. There is no need to
    /// implement it.
    #[inline(always)]
    fn act(&mut self, view: &View<'_>) -> Action {
        let Some(first) = view.offers().next() else {
            return Action::Pack(self.pack(view));
        };
        let picked = if view.edition().sheriff_picks_bags() { self.pick(view) } else { None };
        let offer = picked.unwrap_or(first);
        Action::Judge(offer.merchant(), self.judge(view, offer))
    }
}

macro_rules! forward_bot {
    ($pointer:ty) => {
        impl<B: Bot + ?Sized> Bot for $pointer {
            fn pack(&mut self, view: &View<'_>) -> Bag {
                (**self).pack(view)
            }

            fn judge(&mut self, view: &View<'_>, offer: Offer) -> Verdict {
                (**self).judge(view, offer)
            }

            fn pick(&mut self, view: &View<'_>) -> Option<Offer> {
                (**self).pick(view)
            }

            fn act(&mut self, view: &View<'_>) -> Action {
                (**self).act(view)
            }
        }
    };
}

forward_bot!(&mut B);
forward_bot!(Box<B>);
