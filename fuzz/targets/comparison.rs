//! The input is an answer, `|`, and an output. Each `*` repeats the next byte almost to the length
//! at which a token is split, so that short inputs reach that boundary.

#![no_main]

fn stretched(bytes: &[u8]) -> Vec<u8> {
    let mut parts = bytes.splitn(4, |&byte| byte == b'*');
    let mut text = parts.next().unwrap_or_default().to_vec();
    for part in parts {
        text.extend(part.first().into_iter().cycle().take(4090).chain(part));
    }
    text
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut sides = bytes.splitn(2, |&byte| byte == b'|').map(stretched);
    let (answer, output) = (sides.next().unwrap_or_default(), sides.next().unwrap_or_default());
    agon_judge::fuzzing::comparison(&answer, &output);
});
