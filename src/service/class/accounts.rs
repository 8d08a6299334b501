//! Adds, signs in, exports and deletes the members of a class. Of a person, only a name is stored.

use agon_judge::{Error, Result};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use super::passwords;
use crate::messages::{abridged, msg};
use crate::record::class::accounts::{Account, NewAccount};
use crate::service::context::Context;
use crate::service::refusal::{Reason, Refusable};
use crate::service::spelling::in_latin_letters;

const MOST_ACCOUNTS: usize = 2000;
/// In characters.
const LONGEST_NAME: usize = 100;
const LONGEST_USERNAME: usize = 24;
const EXPORT_FORMAT: u32 = 1;

/// What a member needs to sign in. The password is not stored, and cannot be shown again.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Slip {
    pub name: String,
    pub username: String,
    pub password: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Added {
    pub slips: Vec<Slip>,
    /// The names that were in the class already.
    pub skipped: Vec<String>,
}

#[derive(Deserialize)]
pub struct Credentials {
    pub username: String,
    password: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Application {
    code: String,
    name: String,
    password: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewPassword {
    old: String,
    new: String,
}

/// All of them, or none. A list can be added again after it has grown: a name gets a second account
/// only if the list has it twice.
pub fn add(context: &Context, names: &[String], as_coaches: bool) -> Result<Added> {
    let mut present = context.record.accounts()?;
    let count = present.len();
    let (mut new_names, mut skipped) = (Vec::new(), Vec::new());
    for name in names {
        let name = checked_name(name)?;
        let is_same = |account: &Account| account.name == name && account.is_coach == as_coaches;
        match present.iter().position(is_same) {
            Some(position) => skipped.push(present.swap_remove(position).name),
            None => new_names.push(name),
        }
    }
    check_room(count + new_names.len())?;
    let (mut new, mut passwords) = (Vec::new(), Vec::new());
    for name in new_names {
        context.stop_if_cancelled()?;
        let password = passwords::generate::<3>()?;
        new.push(new_account(name, &password, as_coaches)?);
        passwords.push(password);
    }
    let added = context.record.add_accounts(&new)?.into_iter().zip(passwords);
    Ok(Added {
        slips: added.map(|(account, password)| Slip::of(account, password)).collect(),
        skipped,
    })
}

pub fn join(
    context: &Context,
    Application { code, name, password }: Application,
) -> Refusable<Account> {
    // Digests are compared in constant time.
    let digest = |code: &str| blake3::hash(code.trim().to_lowercase().replace('-', "").as_bytes());
    if context.record.join_code()?.is_none_or(|right| digest(&right) != digest(&code)) {
        return Err(Reason::Forbidden.because(msg!("class-code-wrong")));
    }
    check_room(context.record.accounts()?.len() + 1)?;
    let new = new_account(checked_name(&name)?, &password, false)?;
    Ok(context.record.add_accounts(&[new])?.remove(0))
}

/// Makes a new code in place of any other, or with `is_open` false lets nobody join.
pub fn set_joining(context: &Context, is_open: bool) -> Result<()> {
    let code = is_open.then(passwords::generate::<2>).transpose()?;
    context.record.set_join_code(code.as_deref())
}

pub fn sign_in(context: &Context, credentials: &Credentials) -> Refusable<Account> {
    let found = context.record.account_named(&credentials.username.trim().to_lowercase())?;
    let (account, hash) = found.unzip();
    let is_right = passwords::is_right(&credentials.password, hash.as_deref());
    let wrong = || Reason::NotSignedIn.because(msg!("class-sign-in-wrong"));
    account.filter(|_| is_right).ok_or_else(wrong)
}

/// The user's own. It ends all their sessions.
pub fn change_password(
    context: &Context,
    NewPassword { old, new }: NewPassword,
) -> Refusable<Account> {
    let username = context.member.as_ref().map_or("", |member| &member.username);
    let (account, hash) = context.record.account_named(username)?.unzip();
    let account = account.filter(|_| passwords::is_right(&old, hash.as_deref()));
    let account = account.ok_or_else(|| Reason::Forbidden.because(msg!("class-password-wrong")))?;
    context.record.set_password(account.id, &passwords::hash(&new)?)?;
    Ok(account)
}

pub fn reset_password(context: &Context, username: &str) -> Refusable<Slip> {
    let account = named(context, username)?;
    let password = passwords::generate::<3>()?;
    context.record.set_password(account.id, &passwords::hash(&password)?)?;
    Ok(Slip::of(account, password))
}

pub fn export(context: &Context, username: &str) -> Refusable<Value> {
    let account = named(context, username)?;
    let mut data = Value::Object(context.record.personal_data(account.id)?);
    data["format"] = EXPORT_FORMAT.into();
    data["name"] = account.name.into();
    data["username"] = account.username.into();
    Ok(data)
}

/// With all their work. A coach cannot delete themselves, so a class always has one.
pub fn delete(context: &Context, username: &str) -> Refusable<()> {
    let account = named(context, username)?;
    if account.id == context.record.user {
        return Err(Reason::Conflict.because(msg!("class-delete-self")));
    }
    Ok(context.record.erase(account.id)?)
}

pub fn named(context: &Context, username: &str) -> Refusable<Account> {
    let name = abridged(username, LONGEST_NAME);
    let unknown = || Reason::Missing.because(msg!("class-no-student", name));
    Ok(context.record.account_named(username)?.ok_or_else(unknown)?.0)
}

impl Slip {
    fn of(Account { name, username, .. }: Account, password: String) -> Self {
        Self { name, username, password }
    }
}

fn check_room(accounts: usize) -> Result<()> {
    if accounts > MOST_ACCOUNTS {
        return Err(Error::user(msg!("class-full", limit = MOST_ACCOUNTS)));
    }
    Ok(())
}

fn checked_name(raw: &str) -> Result<String> {
    let name: String = raw.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
    if name.chars().count() > LONGEST_NAME || !name.contains(char::is_alphanumeric) {
        let name = abridged(&name, LONGEST_NAME);
        return Err(Error::user(msg!("class-name-bad", name, limit = LONGEST_NAME)));
    }
    Ok(name)
}

fn new_account(name: String, password: &str, is_coach: bool) -> Result<NewAccount> {
    let password_hash = passwords::hash(password)?;
    Ok(NewAccount { username: username_for(&name), name, is_coach, password_hash })
}

/// One that can be typed on any keyboard.
fn username_for(name: &str) -> String {
    let mut username = in_latin_letters(name).join(".");
    username.truncate(LONGEST_USERNAME);
    let username = username.trim_end_matches('.');
    if username.is_empty() { "student" } else { username }.to_owned()
}

#[cfg(test)]
mod tests {
    use super::username_for;

    #[test]
    fn a_username_is_the_name_in_latin_letters() {
        for (name, username) in [
            ("Ευθύμης Ψαρρού", "efthymis.psarrou"),
            ("ΧΡΉΣΤΟΣ Αυγερινός", "christos.avgerinos"),
            ("Zoë O'Neil", "zoe.o.neil"),
            ("李明", "student"),
            ("Κωνσταντίνος Παπαδημητρακόπουλος", "konstantinos.papadimitra"),
        ] {
            assert_eq!(username_for(name), username);
        }
    }
}
