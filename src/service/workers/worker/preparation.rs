//! Finds what this machine can offer, by trying it.

use agon_judge::{Error, Language, Result};

use crate::messages::msg;
use crate::service::context::Context;
use crate::service::doctor;
use crate::service::workers::machine::Machine;

pub struct Offer {
    pub name: String,
    /// None stands for all that work.
    pub languages: Vec<String>,
}

impl Offer {
    /// It also builds the precompiled headers, for which a busy worker would find no time.
    pub fn examine(&self, context: &Context) -> Result<Machine> {
        let judge = context.judge()?;
        let named = self.languages.iter().map(|name| judge.languages().named(name).cloned());
        let named = named.collect::<Result<Vec<_>>>()?;
        let mut working = Vec::<&Language>::new();
        for language in judge.languages().all() {
            if !named.is_empty() && named.iter().all(|one| one.id != language.id) {
                continue;
            }
            let health = judge.health(language)?;
            if health.works {
                doctor::precompile(&judge, language)?;
                working.push(language);
            } else if !named.is_empty() {
                return Err(Error::user(msg!("workers-cause", cause = health.detail)));
            }
        }
        if working.is_empty() {
            return Err(Error::user(msg!("worker-no-language")));
        }
        Ok(Machine::examine(&judge, self.name.clone(), working))
    }
}
