// Adds a bearer token for a client that cannot send one. Host and Origin pass through, and replies stream.
// Usage: TOKEN=... node bearer-proxy.mjs PORT UPSTREAM_PORT
import { createServer, request } from "node:http";

const [port, upstreamPort] = process.argv.slice(2).map(Number);

createServer((incoming, outgoing) => {
  const headers = [...incoming.rawHeaders, "Authorization", `Bearer ${process.env.TOKEN}`];
  const target = { host: "127.0.0.1", port: upstreamPort, method: incoming.method, path: incoming.url, headers };
  const upstream = request(target, (reply) => {
    outgoing.writeHead(reply.statusCode, reply.rawHeaders).flushHeaders();
    reply.on("error", () => outgoing.destroy()).pipe(outgoing);
  });
  upstream.on("error", () => outgoing.destroy());
  outgoing.on("close", () => outgoing.writableFinished || upstream.destroy());
  incoming.pipe(upstream);
}).listen(port, "127.0.0.1");
