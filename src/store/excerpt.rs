//! A part of a shared text. Copying each line out of a large file would take longer than reading it.

use std::fmt;
use std::ops::{Deref, Range};
use std::sync::Arc;

#[derive(Clone)]
pub(super) struct Excerpt {
    whole: Arc<String>,
    span: Range<usize>,
}

impl Excerpt {
    /// `part` has to be a slice of this excerpt.
    pub(super) fn narrowed_to(&self, part: &str) -> Excerpt {
        let start = part.as_ptr().addr() - self.whole.as_ptr().addr();
        Excerpt { whole: Arc::clone(&self.whole), span: start..start + part.len() }
    }
}

impl From<String> for Excerpt {
    fn from(text: String) -> Excerpt {
        Excerpt { span: 0..text.len(), whole: Arc::new(text) }
    }
}

impl Deref for Excerpt {
    type Target = str;

    fn deref(&self) -> &str {
        &self.whole[self.span.clone()]
    }
}

impl PartialEq for Excerpt {
    fn eq(&self, other: &Excerpt) -> bool {
        **self == **other
    }
}

impl Eq for Excerpt {}

impl fmt::Debug for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}
