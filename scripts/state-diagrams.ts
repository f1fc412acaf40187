import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from "xstate";
import { ALL_MACHINES } from "./all-machines.js";

function nameOf(node: AnyStateNode): string {
  return node.id.replace(/\W/g, "_");
}

function labelOf({ eventType, guard }: AnyTransitionDefinition): string {
  const event = eventType
    .replace(/^xstate\.after\.([^.]+).*/, "after $1")
    .replace(/^xstate\.(done|error)\.actor.*/, "$1");
  return [event, typeof guard === "string" ? `[${guard}]` : ""].filter(Boolean).join(" ");
}

/** One arrow per pair of states. A transition that a parent makes for all its states starts at that parent's dot. */
function arrowsOf(node: AnyStateNode): string[] {
  const labels = new Map<string, string[]>();
  for (const transition of [...[...node.transitions.values()].flat(), ...(node.always ?? [])]) {
    for (const target of transition.target ?? []) {
      const from = target.parent === node ? "[*]" : nameOf(node);
      const arrow = `${from} --> ${nameOf(target)}`;
      labels.set(arrow, [...(labels.get(arrow) ?? []), labelOf(transition)].filter(Boolean));
    }
  }
  return [...labels].map(([arrow, events]) => (events.length > 0 ? `${arrow}: ${events.join(", ")}` : arrow));
}

function insideOf(node: AnyStateNode): string[] {
  const children = Object.values(node.states);
  if (node.type === "parallel") return children.flatMap((child, n) => [...(n > 0 ? ["--"] : []), ...linesOf(child)]);
  const fromDot = arrowsOf(node).filter((arrow) => arrow.startsWith("[*]"));
  const start = `[*] --> ${nameOf(node.initial.target[0])}`;
  const outgoing = children.flatMap(arrowsOf).filter((arrow) => !arrow.startsWith("[*]"));
  const entries = fromDot.some((arrow) => arrow.startsWith(`${start}:`)) ? fromDot : [start, ...fromDot];
  return [...children.flatMap(linesOf), ...entries, ...outgoing];
}

function linesOf(node: AnyStateNode): string[] {
  const declared = `state "${node.key}" as ${nameOf(node)}`;
  if (Object.keys(node.states).length === 0) return [`${nameOf(node)}: ${node.key}`];
  return [`${declared} {`, ...insideOf(node).map((line) => `  ${line}`), "}"];
}

function diagramOf({ id, root }: AnyStateMachine): string {
  const body = root.type === "parallel" ? linesOf(root) : insideOf(root);
  return [`## ${id}`, "", "```mermaid", "stateDiagram-v2", ...body.map((line) => `  ${line}`), "```", ""].join("\n");
}

/** The text of docs/machines.md. */
export function stateDiagrams(): string {
  const opening = [
    "# The state machines",
    "",
    "Drawn from the machines in `machines/` by `npm run docs`; a test fails when this page is stale.",
    "[Architecture](architecture.md) says how they work together. An arrow from a dot with an event on it",
    "applies in every state beside it. Events that change no state are left out.",
    "",
  ];
  return [...opening, ...ALL_MACHINES.map(diagramOf)].join("\n");
}
