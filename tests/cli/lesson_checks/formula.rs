//! Evaluates the lessons' TeX, strictly from left to right.

use super::search::{mex, nim_product};

pub struct Formula<'a> {
    rest: &'a str,
    g: &'a dyn Fn(usize) -> usize,
    n: usize,
}

/// Nothing, if the TeX is not arithmetic in `n` and `g`.
pub fn value(tex: &str, g: &dyn Fn(usize) -> usize, n: usize) -> Option<usize> {
    let mut formula = Formula { rest: tex, g, n };
    formula.expression().filter(|_| formula.rest.trim().is_empty())
}

impl Formula<'_> {
    fn eat(&mut self, token: &str) -> bool {
        self.rest.trim_start().strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    fn expression(&mut self) -> Option<usize> {
        let mut left = self.term()?;
        while let Some(sign) =
            [r"\oplus", r"\bmod", "⊗", "+", "-"].into_iter().find(|s| self.eat(s))
        {
            let right = self.term()?;
            left = match sign {
                r"\oplus" => left ^ right,
                r"\bmod" => left % right,
                "⊗" => nim_product(left, right),
                "+" => left + right,
                _ => left - right,
            };
        }
        Some(left)
    }

    fn term(&mut self) -> Option<usize> {
        if self.eat("g(") {
            return self.expression().filter(|_| self.eat(")")).map(self.g);
        }
        if self.eat("(") {
            return self.expression().filter(|_| self.eat(")"));
        }
        if self.eat(r"\operatorname{mex}\{") {
            let mut members = vec![self.expression()?];
            while self.eat(",") {
                members.push(self.expression()?);
            }
            return self.eat(r"\}").then(|| mex(members));
        }
        if self.eat("n") {
            return Some(self.n);
        }
        let digits: String =
            self.rest.trim_start().chars().take_while(char::is_ascii_digit).collect();
        self.eat(&digits);
        usize::from_str_radix(&digits, if self.eat("_2") { 2 } else { 10 }).ok()
    }
}
