import { keepHeapSmall } from "../src/box/heap.js";

/** These run the box in their own process. As in `play`, its heap is kept small before loading makes it grow. */
const WITH_THE_BOX = ["endurance", "guests", "history", "resume", "voice"];

if (WITH_THE_BOX.includes(process.argv[2])) keepHeapSmall();
const { runSuite } = await import("./suite.js");
await runSuite(import.meta.url);
