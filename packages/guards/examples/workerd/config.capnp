# Two copies of the worker, which have nothing in common but the Redis behind `rest`.
using Workerd = import "/workerd/workerd.capnp";

const config :Workerd.Config = (
  services = [
    (name = "first", worker = .worker),
    (name = "second", worker = .worker),
    (name = "rest", external = (http = ())),
  ],
  sockets = [
    (name = "first", address = "127.0.0.1:0", http = (), service = "first"),
    (name = "second", address = "127.0.0.1:0", http = (), service = "second"),
  ],
);

const worker :Workerd.Worker = (
  modules = [(name = "worker.js", esModule = embed "dist/worker.js")],
  compatibilityDate = "2026-01-01",
  compatibilityFlags = ["nodejs_compat"],
  bindings = [
    (name = "REDIS_REST_URL", text = "https://redis.example"),
    (name = "REDIS_REST_TOKEN", text = "made-up"),
  ],
  globalOutbound = "rest",
);
