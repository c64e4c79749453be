/// A bar for a share from 0 to 1, in ASCII so that the output is the same everywhere.
pub(crate) fn bar(share: f64, width: usize) -> String {
    "#".repeat((share * width as f64).round() as usize)
}
