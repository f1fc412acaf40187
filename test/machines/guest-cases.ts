import { expect, it } from "vitest";

export function guestCases(open) {
  it("waits for a guest to roll, plays their forced pawn, and asks at the button before it takes back for them", async () => {
    const rig = await open({ setup: "ludo", seats: ["guest", "human"], rolls: [5, 1, 6, 2] });
    const guest = rig.box.guests.admit(rig.box.guests.list()[0].key, { view() {}, ended() {} });
    await rig.tap();
    await rig.wait(5000);
    expect(rig.shown().rolledOff).toEqual([]);
    guest.command({ type: "act" });
    expect(guest.command({ type: "act" }).code).toBe("not-your-turn");
    await rig.tap();
    await rig.wait(3000);
    guest.command({ type: "act" });
    guest.command({ type: "move", move: "m3", ply: 1 });
    await rig.wait(1000);
    guest.command({ type: "act" });
    await rig.wait(1000);
    expect(rig.moves()).toEqual(["r6", "m3", "r2", "m3"]);
    guest.command({ type: "take-back" });
    await rig.hold();
    expect(rig.moves()).toEqual(["r6"]);
  });
}
