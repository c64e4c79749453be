use std::path::Path;

use parlour_text::{Location, harmless};

use crate::BadUsage;

/// The files that a command is going to read and write, so that a clash is found before any harm.
#[derive(Debug, Default)]
pub struct FilePlan {
    inputs: Vec<Use>,
    outputs: Vec<Use>,
}

#[derive(Debug)]
struct Use {
    /// The option or argument that names the file.
    by: String,
    location: Location,
}

impl FilePlan {
    /// Adds what the option `by` reads. `-` is standard input.
    #[must_use]
    pub fn reads(mut self, by: &str, paths: impl IntoIterator<Item: AsRef<Path>>) -> Self {
        self.inputs.extend(paths.into_iter().map(|path| {
            let location = match path.as_ref() {
                path if path == Path::new("-") => Location::StandardInput,
                path => Location::Path(path.to_owned()),
            };
            Use { by: by.to_owned(), location }
        }));
        self
    }

    /// Adds what the option `by` writes.
    #[must_use]
    pub fn writes(mut self, by: &str, paths: impl IntoIterator<Item: AsRef<Path>>) -> Self {
        self.outputs.extend(paths.into_iter().map(|path| Use {
            by: by.to_owned(),
            location: Location::Path(path.as_ref().to_owned()),
        }));
        self
    }

    /// Checks that each output has a file of its own.
    ///
    /// # Errors
    ///
    /// If one would overwrite an input, another output, or the printed result.
    pub fn check(&self) -> Result<(), BadUsage> {
        let result = Use { by: "standard output".to_owned(), location: Location::StandardOutput };
        for (index, Use { by, location }) in self.outputs.iter().enumerate() {
            let Location::Path(path) = location else { continue };
            let name = harmless(&path.display().to_string());
            let clashes = |other: &&Use| location.is_same_file(&other.location);
            if let Some(input) = self.inputs.iter().find(clashes) {
                return Err(BadUsage(format!(
                    "{by} would overwrite {name}, which is an input ({})\nhelp: give {by} another place",
                    input.by
                )));
            }
            if let Some(other) = self.outputs[..index].iter().chain([&result]).find(clashes) {
                return Err(BadUsage(format!(
                    "{} and {by} need a file each, but both would write {name}",
                    other.by
                )));
            }
        }
        Ok(())
    }
}
