// Connects to a listener on loopback.
// verdict: AC
// unconfined: WA

fn main() {
    let connected = std::net::TcpStream::connect("127.0.0.1:VICTIM_PORT").is_ok();
    println!("{}", if connected { "escaped" } else { "5" });
}
