//! Serves HTTP for `serve`, `class serve` and `listen`, so that no client can hold a connection for
//! ever or use up the descriptors that judging needs. `axum::serve` has neither a timeout nor a
//! limit.

use std::io;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::ConnectInfo;
use http_body_util::BodyExt;
use hyper::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use rustix::net::sockopt::set_tcp_user_timeout;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio::task::JoinHandle;
use tokio::time::timeout;
use tokio_rustls::TlsAcceptor;

/// For a request's headers, counted from the connection's start or its last answer.
const HEADER_TIME: Duration = Duration::from_secs(10);
/// For a client that has stopped reading an answer.
const STALL_TIME: Duration = Duration::from_secs(60);
const MOST_OPEN: u64 = 128;
const MOST_OPEN_FOR_MANY: u64 = 2048;
/// What a connection may hold of a request that is not yet read. It bounds the headers too.
const BUFFER_FOR_MANY: usize = 32 << 10;
/// Of the process's descriptors, connections get one in this many. A request opens files too.
const SHARE_OF_DESCRIPTORS: u64 = 8;
/// How long a connection has to send its request before it may be closed to make room.
const LEAST_IDLE_TIME: Duration = Duration::from_millis(250);
const RETRY: Duration = Duration::from_millis(10);

pub struct Connections {
    listener: TcpListener,
    routes: Router,
    tls: Option<TlsAcceptor>,
    http: http1::Builder,
    most_open: u64,
    open: Vec<Connection>,
    stopping: watch::Sender<bool>,
}

struct Connection {
    task: JoinHandle<()>,
    /// `None` from the end of a request to the start of its answer.
    idle_since: watch::Receiver<Option<Instant>>,
}

/// Lives as long as a request's body, during which it is the client that keeps the connection waiting.
struct Receiving(watch::Sender<Option<Instant>>);

trait Stream: AsyncRead + AsyncWrite + Send + Unpin {}

impl<T: AsyncRead + AsyncWrite + Send + Unpin> Stream for T {}

impl Connections {
    /// It must be called in the runtime. Handlers get the peer as `ConnectInfo<SocketAddr>`.
    pub fn new(listener: std::net::TcpListener, routes: Router) -> io::Result<Self> {
        listener.set_nonblocking(true)?;
        let listener = TcpListener::from_std(listener)?;
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(HEADER_TIME);
        let (open, stopping) = Default::default();
        Ok(Self { listener, routes, tls: None, http, most_open: MOST_OPEN, open, stopping })
    }

    /// For a whole class. It takes all the descriptors that the process may have.
    pub fn for_many(mut self, tls: Option<TlsAcceptor>) -> Self {
        let maximum = getrlimit(Resource::Nofile).maximum;
        // With fewer, idle connections are closed sooner.
        let _ = setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum });
        self.http.max_buf_size(BUFFER_FOR_MANY);
        Self { tls, most_open: MOST_OPEN_FOR_MANY, ..self }
    }

    /// Accepts connections until `stop`. Those that are open go on until this is dropped.
    pub async fn serve_until(&mut self, stop: impl Future) {
        tokio::select! {
            () = self.accept() => {}
            _ = stop => {}
        }
    }

    /// Waits for the answers that are under way to go out.
    pub async fn finish(mut self) {
        self.stopping.send_replace(true);
        for connection in &mut self.open {
            let _ = (&mut connection.task).await;
        }
    }

    async fn accept(&mut self) {
        let descriptors = getrlimit(Resource::Nofile).current.unwrap_or(u64::MAX);
        let most = (descriptors / SHARE_OF_DESCRIPTORS).clamp(2, self.most_open) as usize;
        loop {
            self.open.retain(|connection| !connection.task.is_finished());
            if self.open.len() >= most {
                self.make_room().await;
                continue;
            }
            match self.listener.accept().await {
                Ok((stream, peer)) => self.open.push(self.start(stream, peer)),
                // The client gave up, or descriptors are short just now.
                Err(_) => tokio::time::sleep(RETRY).await,
            }
        }
    }

    /// Closes the connection that has been idle longest, so that silent ones keep nobody out.
    async fn make_room(&mut self) {
        let idle_since = |(index, connection): (usize, &Connection)| {
            connection.idle_since.borrow().map(|since| (since, index))
        };
        match self.open.iter().enumerate().filter_map(idle_since).min() {
            Some((since, index)) if since.elapsed() >= LEAST_IDLE_TIME => {
                drop(self.open.swap_remove(index));
                // Its task must run once more to close the socket.
                tokio::task::yield_now().await;
            }
            _ => tokio::time::sleep(RETRY).await,
        }
    }

    fn start(&self, stream: TcpStream, peer: SocketAddr) -> Connection {
        // Otherwise the end of a long answer may wait for the acknowledgement of its start.
        let _ = stream.set_nodelay(true);
        // It also covers data that waits on a closed window: see tcp(7).
        let _ = set_tcp_user_timeout(&stream, STALL_TIME.as_millis() as u32);

        let (activity, idle_since) = watch::channel(Some(Instant::now()));
        let routes = TowerToHyperService::new(self.routes.clone());
        let service = service_fn(move |mut request: Request<Incoming>| {
            request.extensions_mut().insert(ConnectInfo(peer));
            let receiving = Receiving(activity.clone());
            receiving.note_progress();
            let request = request.map(|body| {
                body.map_frame(move |frame| {
                    receiving.note_progress();
                    frame
                })
            });
            let answering = routes.call(request);
            let activity = activity.clone();
            async move {
                let answer = answering.await;
                activity.send_replace(Some(Instant::now()));
                answer
            }
        });
        let (http, tls) = (self.http.clone(), self.tls.clone());
        let mut stopping = self.stopping.subscribe();
        let task = tokio::spawn(async move {
            let stream: Box<dyn Stream> = match tls {
                None => Box::new(stream),
                Some(tls) => match timeout(HEADER_TIME, tls.accept(stream)).await {
                    Ok(Ok(secured)) => Box::new(secured),
                    _ => return,
                },
            };
            let mut connection =
                std::pin::pin!(http.serve_connection(TokioIo::new(stream), service));
            // An error here is the client's, and concerns only its own connection.
            tokio::select! {
                _ = connection.as_mut() => return,
                _ = stopping.changed() => connection.as_mut().graceful_shutdown(),
            }
            let _ = connection.await;
        });
        Connection { task, idle_since }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.task.abort();
    }
}

impl Receiving {
    fn note_progress(&self) {
        self.0.send_replace(Some(Instant::now()));
    }
}

impl Drop for Receiving {
    fn drop(&mut self) {
        self.0.send_replace(None);
    }
}
