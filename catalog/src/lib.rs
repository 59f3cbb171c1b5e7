//! The bundled toolkits, embedded so that the binary runs from any folder.

use include_dir::{Dir, File, include_dir};

static TOOLKITS: Dir = include_dir!("$CARGO_MANIFEST_DIR/toolkits");
static EXPANSIONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/expansions");

/// Each toolkit's definition, and its example phrases if it has any.
pub fn bundled() -> impl Iterator<Item = (&'static File<'static>, Option<&'static File<'static>>)> {
    TOOLKITS.files().map(|definition| (definition, EXPANSIONS.get_file(definition.path())))
}
