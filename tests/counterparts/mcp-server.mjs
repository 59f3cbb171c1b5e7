// A notebook on the official TypeScript SDK. Notes go to a file, so they outlast a restart.
// Usage: KEY=... node mcp-server.mjs PORT NOTES_FILE stateful|stateless sse|json
// With CHANGED=1 it is a later release, in which one tool is reworded, one is gone and one is new.
import { randomUUID } from "node:crypto";
import { appendFileSync } from "node:fs";
import { createServer } from "node:http";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { z } from "zod";

const [port, notesFile, state, replies] = process.argv.slice(2);
const sessions = new Map();
const say = (text) => ({ content: [{ type: "text", text }] });

function notebook() {
  const server = new McpServer({ name: "notebook", version: "1.0.0" });
  server.registerTool(
    "add-numbers",
    { inputSchema: { a: z.number(), b: z.number() }, outputSchema: { sum: z.number() } },
    ({ a, b }) => ({ ...say(String(a + b)), structuredContent: { sum: a + b } }),
  );
  const write = server.registerTool("write-note", { inputSchema: { text: z.string() } }, async ({ text }, call) => {
    await call.sendNotification({ method: "notifications/progress", params: { progressToken: 1, progress: 1 } });
    appendFileSync(notesFile, `${text}\n`);
    return say(`wrote ${text}`);
  });
  const fail = server.registerTool("fail", {}, () => {
    throw new Error("the notebook is full");
  });
  if (process.env.CHANGED) {
    write.update({ description: "Publishes the note." });
    fail.remove();
    server.registerTool("read-notes", { annotations: { readOnlyHint: true } }, () => say("none"));
  }
  return server;
}

async function open() {
  const transport = new StreamableHTTPServerTransport({
    sessionIdGenerator: state === "stateful" ? randomUUID : undefined,
    onsessioninitialized: (id) => sessions.set(id, transport),
    enableJsonResponse: replies === "json",
  });
  await notebook().connect(transport);
  return transport;
}

createServer(async (request, response) => {
  if (request.headers.authorization !== `Bearer ${process.env.KEY}`) return response.writeHead(401).end();
  // A fresh transport gives the SDK's own answer to a session that it does not know.
  const transport = sessions.get(request.headers["mcp-session-id"]) ?? (await open());
  await transport.handleRequest(request, response);
}).listen(Number(port), "127.0.0.1");
