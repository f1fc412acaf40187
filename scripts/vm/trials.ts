import assert from "node:assert/strict";
import { type Hotspot, HOTSPOT_ADDRESS, type WifiStatus } from "../../src/protocol/upkeep.js";
import { MANIFEST } from "../deb/system.js";
import { eventually } from "./machine.js";
import type { Owner } from "./owner.js";

const shown = (line: string): void => console.log(`ok  ${line}`);

export async function firstBoot(owner: Owner): Promise<void> {
  const { vm } = owner;
  // It installs, and starts again for the speaker.
  await vm.started();
  await owner.seesBoard();
  await vm.run(`[ -e imager-ran ]; [ "$(hostname)" = casilla ]; [ ! -e /usr/local/sbin/casilla-first-boot ]
    grep max98357a /boot/firmware/config.txt; touch /etc/cloud/cloud-init.disabled`);
  shown("the first boot installs the package, and the Imager's settings hold");
  const exposure = Number(/: (\d\.\d) \w+.*$/.exec(await vm.run("systemd-analyze security casilla | tail -1"))?.[1]);
  assert.ok(exposure < 4);
  shown(`systemd rates the service's exposure at ${exposure}`);
  await vm.run("sync");
}

export async function play(owner: Owner): Promise<void> {
  const { vm } = owner;
  await owner.startGame();
  await vm.run("systemd-run --unit ear arecord -q -D plughw:MAX98357A,1 -f S16_LE -r 48000 -c 2 -t raw /run/heard");
  for (let moves = 0; moves < 2; moves++) await owner.move();
  await vm.run(`until [ "$(tr -d '\\0' </run/heard | wc -c)" -gt 20000 ]; do sleep 2; done; systemctl stop ear`);
  await owner.ask({ type: "test-speaker" });
  assert.doesNotMatch(await vm.run("journalctl --unit casilla --output cat"), /No speaker/);
  shown("moves are read through the kernel's serial driver, and the voice is not silence");

  await owner.move();
  await vm.pullPlug();
  await vm.start();
  await owner.seesAllMoves();
  shown("the machine is killed in mid-game, and comes back with every announced move");

  await owner.seesBoard();
  vm.setAdapter(false);
  await owner.sees("the bridge to go", ({ link }) => link);
  vm.setAdapter(true);
  await owner.seesBoard();
  while (await owner.move());
  await owner.sees("the result", ({ match }) => match?.outcome);
  shown("the USB adapter is pulled and plugged in again, and the game is played to its end");

  assert.equal(await vm.run("systemctl show --value --property NRestarts casilla"), "0");
  await vm.run(`kill -STOP "$(systemctl show --value --property MainPID casilla)"
    until [ "$(systemctl show --value --property NRestarts casilla)" = 1 ]; do sleep 5; done`);
  await owner.seesBoard();
  shown("a box that hangs is started again by the watchdog");

  await owner.ask({ type: "shut-down" });
  await vm.ended;
  shown("shut down powers the machine off");
}

const HOME = { name: 'Abuela\'s: "ñ" $HOME', password: " a\\b;c #d $(e) " };

/** Puts a radio on a network of that name, or with `mode=2` makes it that network. */
function radio(place: "phone" | "router", { name, password }: Hotspot): string {
  const [device, mode] = place === "phone" ? ["wlan1", "mode=0"] : ["wlan2", "mode=2\nfrequency=2412"];
  return `cat >${place}.conf <<'END'
network={
ssid=${Buffer.from(name).toString("hex")}
psk="${password}"
key_mgmt=WPA-PSK
proto=RSN
${mode}
}
END
systemctl stop ${place} || true
systemd-run --collect --unit ${place} ip netns exec ${place} wpa_supplicant -i ${device} -c /trial/${place}.conf`;
}

export async function wifi(owner: Owner): Promise<void> {
  const { vm } = owner;
  const status = async (): Promise<WifiStatus | null> => (await owner.ask({ type: "upkeep" })).wifi;
  const joinPhone = (network: Hotspot): Promise<string> =>
    vm.run(`${radio("phone", network)}
      until ip netns exec phone iw wlan1 link | grep Connected; do sleep 1; done
      ip -n phone address flush wlan1; rm -f /var/lib/dhcpcd/*.lease
      ip netns exec phone dhcpcd --oneshot --ipv4only --noarp --noipv4ll --timeout 120 --script /bin/true wlan1`);

  await vm.run(`${radio("router", HOME)}
    ip -n router address add 192.168.7.1/24 dev wlan2
    systemd-run ip netns exec router dnsmasq --no-daemon --port 0 --dhcp-range 192.168.7.10,192.168.7.90`);
  await eventually("the hotspot", async () => (await status())?.state === "hotspot");
  await joinPhone(await owner.ask({ type: "hotspot" }));
  assert.match(await vm.run("ip netns exec phone curl --silent --location http://probe.test/generate_204"), /<script/);
  owner.boxAddress = HOTSPOT_ADDRESS;
  assert.deepEqual(await owner.ask({ type: "hotspot" }), { refused: "only-watching" });
  await owner.seesBoard();
  await vm.run(`printf %s ${await owner.confirm({ type: "pair" })} >key`);
  shown("the hotspot opens, and a second radio joins it, is led to the page, and pairs");

  assert.equal(await owner.ask({ type: "join-wifi", name: HOME.name, password: "not the one" }), null);
  const failed = await eventually("the hotspot again", async () => {
    const now = await status();
    return now?.state === "hotspot" ? now.failure : null;
  });
  assert.equal(failed.code, "wifi-wrong-password");
  shown(`a wrong password comes back to the hotspot, and the page says: ${failed.message}`);

  assert.ok((await status())?.networks.some(({ name }) => name === HOME.name));
  assert.equal(await owner.ask({ type: "join-wifi", ...HOME }), null);
  await joinPhone(HOME);
  const address = (): Promise<string> => vm.run("hostname --all-ip-addresses | grep -o '192[.0-9]*'");
  owner.boxAddress = await eventually("an address", address);
  await eventually("the network", async () => (await status())?.network === HOME.name);
  assert.match(await vm.run("iw wlan0 get power_save"), /off/);
  assert.ok(!(await vm.run("journalctl --output cat | grep -F -e ';c #d' -e 'not the one' || true")));
  shown("a right password joins the network, with power saving off, and no password is in the log");

  const root = (type: string): Promise<string> =>
    vm.run(`node -e 'net.connect({ path: "/run/casilla/wifi", allowHalfOpen: true })
      .end(JSON.stringify({ type: "${type}" })).pipe(process.stdout)'`);
  await root("open-hotspot");
  await assert.rejects(address());
  await root("close-hotspot");
  await address();
  shown("a hotspot that is closed gives way to the known network");
}

export async function updates(owner: Owner): Promise<void> {
  const { vm } = owner;
  const versionOf = (suffix: number): string => `${MANIFEST.version}+${suffix}`;
  const post = async (suffix: number): Promise<Record<string, string>> =>
    JSON.parse(await vm.run(`curl -s -H 'accept: application/json' --data-binary @${suffix}.deb 127.0.0.1/update`));
  async function install(suffix: number): Promise<void> {
    assert.deepEqual((await post(suffix)).version, versionOf(suffix));
    await owner.seesBoard();
    assert.equal(await owner.confirm({ type: "install-update", version: versionOf(suffix) }), null);
  }
  async function ends(code: string, suffix: number): Promise<void> {
    await vm.run("while [ -e /var/lib/casilla-update/new.deb ]; do sleep 3; done");
    const outcome = await eventually("the outcome", async () => (await owner.ask({ type: "upkeep" })).update?.outcome);
    assert.equal(outcome.code, code, outcome.message);
    const installed = await vm.run("dpkg-query --show --showformat '${Version} ${Status}' casilla");
    assert.equal(installed, `${versionOf(suffix)} install ok installed`);
    assert.equal(await vm.run("cat /var/lib/casilla/settings.toml"), settings);
    await owner.seesAllMoves();
  }

  await owner.startGame();
  await owner.move();
  const settings = await vm.run("cat /var/lib/casilla/settings.toml");
  assert.equal((await post(1)).code, "update-unsigned");
  shown("an unsigned package is refused");
  await install(2);
  await ends("update-installed", 2);
  shown("an update from the page succeeds after a hold of the button");
  await install(3);
  await ends("update-rolled-back", 2);
  shown("a broken one is rolled back, and so are the settings that it has spoiled");
  await install(4);
  await vm.run("until [ -e /usr/lib/casilla/dist/src/index.js.dpkg-new ]; do sleep 0.2; done; sync");
  await vm.pullPlug();
  await vm.start();
  await ends("update-rolled-back", 2);
  shown("the machine is killed while dpkg unpacks, and comes back with the old version and every move");
}

export async function fromLastRelease(owner: Owner): Promise<void> {
  const { vm } = owner;
  await vm.run("dpkg --install old.deb");
  await owner.startGame();
  await owner.move();
  const data = "cd /var/lib/casilla; cat settings.toml matches/*";
  const before = await vm.run(data);
  await vm.run("dpkg --install new.deb");
  await owner.seesAllMoves();
  assert.equal(await vm.run(data), before);
  await owner.seesBoard();
  await owner.move();
  await eventually("the hotspot", async () => (await owner.ask({ type: "upkeep" })).wifi?.state === "hotspot");
  shown("an update from 0.1.0 keeps the data, and the open game goes on with the old firmware");

  await vm.run(`systemctl stop casilla; mke2fs -q -t ext4 /partition 32M; mkdir /data
    echo '/partition /data ext4 loop,nofail 0 0' >>/etc/fstab; systemctl daemon-reload; mount /data
    mv /var/lib/casilla /data; casilla install --data /data/casilla
    systemctl stop casilla; umount /data; systemctl start casilla`);
  await owner.seesAllMoves();
  shown("a box whose data partition is not mounted mounts it");
}
