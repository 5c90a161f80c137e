//! Guesses what a misspelt word was meant to be.

// Bounded, so that many misspellings among many names still take linear time.
const MAX_WORD_BYTES: usize = 64;
const MAX_CANDIDATES: usize = 2000;

/// The candidate that `word` is a likely misspelling of.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = (word.len() <= MAX_WORD_BYTES).then(|| word.to_lowercase())?;
    let tolerance = word.chars().count().div_ceil(3).min(3);
    candidates
        .into_iter()
        .take(MAX_CANDIDATES)
        .filter(|candidate| candidate.len() <= MAX_WORD_BYTES)
        .map(|candidate| (strsim::osa_distance(&word, &candidate.to_lowercase()), candidate))
        .filter(|(distance, candidate)| {
            *distance <= tolerance || (word.len().min(candidate.len()) >= 4 && one_extends_other(&word, candidate))
        })
        .min()
        .map(|(_, candidate)| candidate)
}

fn one_extends_other(a: &str, b: &str) -> bool {
    a.starts_with(b) || b.starts_with(a) || b.ends_with(a)
}

/// The end of a message that names the [`nearest`] candidate, or nothing.
pub fn did_you_mean<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    nearest(word, candidates).map_or_else(String::new, |candidate| format!("; did you mean `{candidate}`?"))
}
