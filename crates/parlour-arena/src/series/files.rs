//! The records and the log of a series.

use parlour_cli::{Contents, OutputFile};

use super::{Format, RecordsArgs, RunArgs};

/// An earlier run's files are replaced only once this run is sure to have a result.
pub(super) struct Files {
    pub(super) records: Option<Output>,
    pub(super) log: Option<Output>,
}

pub(super) struct Output {
    file: OutputFile,
    /// The lines so far, while they would replace an earlier run's.
    held_back: Option<Vec<u8>>,
}

impl Files {
    pub(super) fn open(
        run: &RunArgs,
        records: &RecordsArgs,
        format: &Format,
    ) -> anyhow::Result<Self> {
        let contents = Contents::Records(format.keys[0].0);
        let records = records.path().map(|path| OutputFile::replacing(path, contents));
        let records = records.transpose()?.map(|file| {
            let held_back = file.replaces_a_file().then(Vec::new);
            Output { file, held_back }
        });
        // A log is not held back, since it tells why a bot does not get going.
        let log = run.log.open_file()?.map(|file| Output { file, held_back: None });
        Ok(Self { records, log })
    }

    /// Writes what was held back, and all later lines at once.
    pub(super) fn release(&mut self) -> anyhow::Result<()> {
        let Some(Output { file, held_back }) = &mut self.records else { return Ok(()) };
        held_back.take().map_or(Ok(()), |lines| file.write(&lines))
    }
}

impl Output {
    pub(super) fn write(&mut self, lines: &[u8]) -> anyhow::Result<()> {
        match &mut self.held_back {
            Some(held_back) => held_back.extend(lines),
            None => self.file.write(lines)?,
        }
        Ok(())
    }
}
