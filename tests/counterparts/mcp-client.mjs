// The official TypeScript client. It reads {transport, calls} as JSON, lists the tools, makes the calls,
// and prints {tools, results}. A transport is {url, headers} or {command, args, env}.
import { json } from "node:stream/consumers";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";

const { transport, calls } = await json(process.stdin);
const client = new Client({ name: "typescript-client", version: "1.0.0" });
await client.connect(
  transport.url
    ? new StreamableHTTPClientTransport(new URL(transport.url), { requestInit: { headers: transport.headers } })
    : new StdioClientTransport(transport),
);

// Once it has the list, the client checks each result against its tool's output schema.
const { tools } = await client.listTools();
const results = [];
for (const [name, given] of calls) {
  results.push(await client.callTool({ name, arguments: given }));
}
await client.close();
console.log(JSON.stringify({ tools, results }));
