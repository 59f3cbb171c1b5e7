// A stand-in for github-mcp-server on the official TypeScript SDK. Like it, it is stateless, wants a token
// that begins with ghs_, and has only the tools in X-MCP-Tools. Unlike it, it enforces its schemas.
// Usage: node github-mcp-server.mjs PORT PLAN_FILE, where the file holds {schemas, replies} by tool.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";

const [port, planFile] = process.argv.slice(2);
const { schemas, replies } = JSON.parse(readFileSync(planFile, "utf8"));
const validator = new AjvJsonSchemaValidator();
const say = (text) => ({ content: [{ type: "text", text }] });

function serverOf(names) {
  const options = { capabilities: { tools: {} }, jsonSchemaValidator: validator };
  const server = new Server({ name: "github-stand-in", version: "1.3.0" }, options);
  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: names.map((name) => ({ name, inputSchema: schemas[name] })),
  }));
  server.setRequestHandler(CallToolRequestSchema, ({ params }) => {
    if (!names.includes(params.name)) throw new Error(`unknown tool ${params.name}`);
    const { valid, errorMessage } = validator.getValidator(schemas[params.name])(params.arguments);
    if (!valid) return { ...say(errorMessage), isError: true };
    if (params.arguments.repo === "missing") return { ...say("404 Not Found"), isError: true };
    return params.name in replies ? { content: replies[params.name] } : say("{}");
  });
  return server;
}

createServer(async (request, response) => {
  if (!request.headers.authorization?.startsWith("Bearer ghs_")) return response.writeHead(401).end();
  const names = request.headers["x-mcp-tools"]?.split(",") ?? Object.keys(schemas);
  if (!names.every((name) => name in schemas)) return response.writeHead(400).end();
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
  await serverOf(names).connect(transport);
  await transport.handleRequest(request, response);
}).listen(Number(port), "127.0.0.1");
