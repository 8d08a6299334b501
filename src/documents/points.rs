//! Scores, as every report writes them.

/// To two decimals. It prints, and serialises, as `30` rather than `30.0`.
pub fn points(score: f64) -> serde_json::Number {
    let score = (score * 100.0).round() / 100.0;
    serde_json::Number::from_f64(score)
        .filter(|_| score.fract() != 0.0)
        .unwrap_or_else(|| (score as i64).into())
}
