//! What a front end starts with.

use super::{Journal, Store};
use crate::series::{Presets, Series};

pub(crate) struct Launch {
    pub(crate) presets: Presets,
    pub(crate) series: Series,
    pub(crate) journal: Journal,
    pub(crate) animate: bool,
    /// Whether to go straight to the unfinished game.
    pub(crate) resume: bool,
    /// What went wrong in reading the store.
    pub(crate) notices: Vec<String>,
}

impl Launch {
    /// A launch that remembers nothing.
    pub(crate) fn new(presets: Presets, series: Series) -> Launch {
        Launch {
            presets,
            series,
            journal: Journal::default(),
            animate: true,
            resume: false,
            notices: Vec::new(),
        }
    }

    pub(crate) fn remembering(self, store: &mut Store) -> Launch {
        Launch { journal: Journal::new(store.state()), notices: store.notices(), ..self }
    }
}
