//! Figures, which read the same in every language.

/// A chance to a tenth of a percent. Only a proof reads 0% or 100%.
pub fn percent(chance: f64) -> String {
    let figure = rounded(chance, 1);
    format!("{}%", figure.strip_suffix(".0").unwrap_or(&figure))
}

/// A chance in whole percent and without the sign, to fit in a cell.
pub fn short_percent(chance: f64) -> String {
    rounded(chance, 0)
}

fn rounded(chance: f64, decimals: usize) -> String {
    let unit = 0.1f64.powi(decimals as i32);
    match 100.0 * chance {
        _ if chance == 0.0 || chance == 1.0 => (100.0 * chance).to_string(),
        percent if percent < unit => format!("<{unit:.decimals$}"),
        percent if percent > 100.0 - unit => format!(">{:.decimals$}", 100.0 - unit),
        percent => format!("{percent:.decimals$}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_proof_reads_as_certain() {
        let chances = [0.0, 1e-30, 0.004, 0.1234, 0.5, 0.9977, 1.0f64.next_down(), 1.0];
        let long = ["0%", "<0.1%", "0.4%", "12.3%", "50%", "99.8%", ">99.9%", "100%"];
        assert_eq!(chances.map(percent), long);
        assert_eq!(chances.map(short_percent), ["0", "<1", "<1", "12", "50", ">99", ">99", "100"]);
    }
}
