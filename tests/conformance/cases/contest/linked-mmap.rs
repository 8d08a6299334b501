// Has C's main, and maps its input through the C library, which it names with #[link].
// verdict: AC
// problem: products

#![no_main]

#[link(name = "c")]
extern "C" {
    fn mmap(
        at: usize,
        length: usize,
        protection: i32,
        flags: i32,
        fd: i32,
        offset: i64,
    ) -> *const u8;
    fn lseek(fd: i32, offset: i64, whence: i32) -> i64;
}

#[no_mangle]
unsafe extern "C" fn main() -> i32 {
    let length = lseek(0, 0, 2) as usize;
    let bytes = std::slice::from_raw_parts(mmap(0, length, 1, 2, 0, 0), length);
    let words = std::str::from_utf8_unchecked(bytes).split_ascii_whitespace();
    let v: Vec<u128> = words.map(|x| x.parse().unwrap()).collect();
    for q in v[1..].chunks(3) {
        println!("{}", q[0] * q[1] % q[2]);
    }
    0
}
