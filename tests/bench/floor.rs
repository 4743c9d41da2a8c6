//! The least that a server on Redis could do: a websocket, and one bare Lua commit for each message.

use axum::{
    Router,
    extract::{State, WebSocketUpgrade, ws::Message},
    response::Response,
    routing::any,
    serve::ListenerExt,
};
use redis::{Script, aio::MultiplexedConnection};

pub(crate) const ROLE: &str = "serve-the-floor";

const COMMIT: &str = "
    if (redis.call('HGET', KEYS[1], 'tip') or '0') ~= ARGV[1] then return redis.error_reply('stale') end
    redis.call('HSET', KEYS[1], 'tip', ARGV[2], 'record', ARGV[3])
    redis.call('XADD', KEYS[2], 'MAXLEN', 100000, ARGV[2] .. '-0', 'entry', ARGV[3])
    return redis.call('PUBLISH', 'commits', KEYS[1])";

async fn commit_all(State(mut redis): State<MultiplexedConnection>, upgrade: WebSocketUpgrade) -> Response {
    upgrade.read_buffer_size(4096).on_upgrade(|mut socket| async move {
        let (script, table, mut version) = (Script::new(COMMIT), rand::random::<u64>(), 0);
        while let Some(Ok(Message::Text(text))) = socket.recv().await {
            let mut commit = script.key(format!("{table}:fields"));
            commit.key(format!("{table}:log")).arg(version).arg(version + 1).arg(text.as_str());
            commit.invoke_async::<u32>(&mut redis).await.unwrap();
            version += 1;
            socket.send(Message::Text(text)).await.unwrap();
        }
    })
}

#[tokio::main]
pub(crate) async fn serve(redis: &str) {
    let redis = redis::Client::open(redis).unwrap().get_multiplexed_async_connection().await.unwrap();
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    println!("Listening on http://{}", listener.local_addr().unwrap());
    let listener = listener.tap_io(|socket| socket.set_nodelay(true).unwrap());
    axum::serve(listener, Router::new().route("/ws", any(commit_all)).with_state(redis)).await.unwrap();
}
