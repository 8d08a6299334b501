## The class's folder and its server

class-exists = this folder already holds a class. Serve it with `agon class serve`, or choose another folder.
class-missing = this folder holds no class. Make one with `agon class init { $folder }`.
class-file-damaged = this database is damaged or is not a class's ({ $cause }), so it is left untouched. Restore a backup.
class-served = this class is being served already. Stop the other `agon class serve` first.
class-made = That is your account as the coach. Keep its password: it is not shown again. Next, run `agon class serve { $folder }`.
class-no-sandbox = a class is never served without a sandbox, since a student's program could then read the tests and the database. Leave out `--sandbox none`.
class-sandbox-gap = a class cannot be served here, because the sandbox does not make sure that a program { $protection }. Run `agon doctor`, and see docs/sandbox.md.
class-address-bad = write an address and a port, such as 0.0.0.0:7272.
class-address-refused = Agon cannot listen at { $address } ({ $cause }). Choose another address or port with --listen.
class-url-bad = write the whole address with no path, such as https://judge.example.
class-certificate-bad = this file holds no certificate in PEM form. Give the one that starts with “-----BEGIN CERTIFICATE-----”.
class-key-bad = this file holds no private key in PEM form, or one that has a password. Give the key without a password.
class-key-unfit = this key cannot be used with the certificate ({ $cause }). Check that the two belong together.
class-plain-http = this is plain HTTP, so anyone who can listen on the network can read passwords and solutions. Outside a network that you trust, use --certificate and --key, or a reverse proxy with HTTPS.
class-ready = The class is running. On this computer, open { $scheme }://localhost:{ $port }/. Students open { $scheme }://ADDRESS:{ $port }/, where ADDRESS is this computer's: `hostname -I` prints it. Press Ctrl-C to stop.
class-ready-local = The class is running, for this computer only. To let the students in, add `--listen 0.0.0.0:7272`. Press Ctrl-C to stop.
class-ready-at = The class is running at { $url }. Press Ctrl-C to stop.
class-other-host = this class answers only at 127.0.0.1 and localhost. Behind a reverse proxy, start it with --public-url.
class-disk-full = the disk of this folder is full. Submissions that were accepted are safe, and are judged once you free some space.
class-problem-fault = So “{ $id }”, which is in a contest, cannot be judged. Mend it, and check it with `agon verify`.
class-problem-unusable = a problem cannot be used: { $cause }

## Its log

class-log-signed-in = signed in
class-log-refused = sign-in refused
class-log-judged = judged
class-log-fault = a request failed
class-log-retrying = judging failed, and will be tried again

## Accounts

class-username = Username
class-password = Password
class-skipped = Already in the class, and so left as they are: { $names }.
class-full = a class can have at most { $limit } accounts. Delete some, or make another class.
class-name-bad = “{ $name }” cannot be a name. A name has at least one letter, and at most { $limit } characters.
class-password-length = a password must have from { $least } to { $most } characters.
class-password-wrong = that is not your present password.
class-sign-in-wrong = the username or the password is wrong.
class-code-wrong = that is not the class's code, or joining is closed. Ask your coach.
class-too-fast = there have been too many requests. Wait a minute, and try again.
class-not-signed-in = you are not signed in.
class-coaches-only = only a coach may do this.
class-no-student = the class has nobody with the username “{ $name }”. The coach's page lists them.
class-delete-self = you cannot delete your own account. Another coach can.
class-account-gone = this account has been deleted.

## Judging for a class

class-fault = the judge has a fault of its own, and could not do this. It is not your mistake. Tell your coach.
class-diagnosis-failed = The verdict stands, but Agon could not look for its cause.
class-source-large = a source can have at most { $limit }.
class-language-missing = { $language } is not installed on the class's computer. Choose another language.
class-stuck-awaited = Agon has not looked for the cause yet.
class-stuck-unexplained = Agon found no cause to name.
class-no-rejudge = there is no such rejudge. It may have been applied or discarded.
class-rejudge-stale = the tests have changed again since this rejudge began. Start a new one.
class-rejudge-unfinished = some submissions have not been judged again yet. Wait until all have.
