/** The devices that are signed in as this player. */

import type { Shape } from "../../api/shapes";
import { observable } from "../../lib/observable";
import { refresh } from "../../sync/games";
import { request } from "../../sync/request";

export type Device = Shape<"Device">;

/** Null until the server has answered. */
export const devices = observable<Device[] | null>(null);

export async function loadDevices(): Promise<Device[]> {
  const found = (await request<{ devices: Device[] }>("GET", "/me/devices")).devices;
  devices.set(found);
  return found;
}

/** Without a device, all but this one. */
export async function signOut(device?: Device): Promise<void> {
  await request("DELETE", device ? `/me/devices/${device.id}` : "/me/devices", { enrols: false });
  await Promise.all([loadDevices(), refresh()]);
}
