//! The state in which the player is leaving a finished game whose last move has not reached the
//! friend.

use std::time::{Duration, Instant};

use crate::app::controller::effect::Event;
use crate::app::controller::intent::{Destination, Intent};
use crate::app::controller::refusal::Refusal;
use crate::app::controller::shared::Shared;
use crate::app::controller::state::{Accept, Handler, State, Transition, go, stay};
use crate::app::controller::view::{DeliveryStep, View};

/// A move that takes longer than this to arrive over a live link is considered stuck.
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

    pub(super) fn leave(&self) -> Transition {
        Transition::Leave(self.destination)
    }
}

impl Accept for Delivery {
    fn accept(&self, intent: Intent, _: &Shared) -> Result<Handler<Self>, Refusal> {
        Ok(match (intent, self.step) {
            (Intent::YesOrNo(false), DeliveryStep::OfferingToWait) => go(self.leave()),
            (Intent::YesOrNo(true), DeliveryStep::OfferingToWait) => {
                stay(|delivery: &mut Delivery, shared| {
                    delivery.step = DeliveryStep::Waiting;
                    shared.tell(Event::AwaitingFriend);
                })
            }
            _ => return Err(Refusal::NotNow),
        })
    }
}

impl State for Delivery {
    fn view<'a>(&'a self, shared: &'a Shared) -> View<'a> {
        View::Delivering(&shared.series, self.step)
    }

    fn advance(&mut self, shared: &mut Shared) -> Transition {
        if self.deadline().is_some_and(|due| due <= shared.now) {
            self.step = DeliveryStep::OfferingToWait;
            shared.tell(Event::Undelivered);
        }
        Transition::Stay
    }

    fn deadline(&self) -> Option<Instant> {
        if let DeliveryStep::Sending(due) = self.step { Some(due) } else { None }
    }
}
