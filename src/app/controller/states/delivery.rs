//! Leaving a finished game whose last move has not reached the friend.

use std::time::{Duration, Instant};

use crate::app::controller::effect::Event;
use crate::app::controller::intent::{Destination, Intent};
use crate::app::controller::refusal::{Refusal, require};
use crate::app::controller::shared::Shared;
use crate::app::controller::state::{Next, State};
use crate::app::controller::view::{DeliveryStep, View};

/// A move that takes longer than this to arrive over a live link is taken for stuck.
const PATIENCE: Duration = Duration::from_millis(700);

pub(super) struct Delivery {
    step: DeliveryStep,
    destination: Destination,
}

impl Delivery {
    pub(super) fn new(destination: Destination, is_live: bool, now: Instant) -> Delivery {
        Delivery {
            step: DeliveryStep::Sending(if is_live { now + PATIENCE } else { now }),
            destination,
        }
    }

    pub(super) fn leave(&self) -> Next {
        Next::Leave(self.destination)
    }
}

impl State for Delivery {
    fn view<'a>(&'a self, shared: &'a Shared) -> View<'a> {
        View::Delivering(&shared.series, self.step)
    }

    fn check(&self, intent: &Intent, _: &Shared) -> Result<(), Refusal> {
        let is_asking = self.step == DeliveryStep::OfferingToWait;
        require(is_asking && matches!(intent, Intent::YesOrNo(_)), Refusal::NotNow)
    }

    fn on_intent(&mut self, intent: Intent, shared: &mut Shared) -> Next {
        if intent == Intent::YesOrNo(false) {
            return self.leave();
        }
        self.step = DeliveryStep::Waiting;
        shared.tell(Event::AwaitingFriend);
        Next::Stay
    }

    fn advance(&mut self, shared: &mut Shared) -> Next {
        if self.deadline().is_some_and(|due| due <= shared.now) {
            self.step = DeliveryStep::OfferingToWait;
            shared.tell(Event::Undelivered);
        }
        Next::Stay
    }

    fn deadline(&self) -> Option<Instant> {
        if let DeliveryStep::Sending(due) = self.step { Some(due) } else { None }
    }
}
