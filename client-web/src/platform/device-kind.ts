import { DeviceKind } from "../../generated/core";

/** As the player's list of devices will name this one. An iPad says that it is a Mac, but no Mac has a touch screen. */
export function deviceKind(agent = navigator.userAgent, touches = navigator.maxTouchPoints): DeviceKind {
  if (/; wv\)|FBAN|FB_IAB|Instagram/.test(agent)) return DeviceKind.embedded;
  if (/iPhone/.test(agent)) return DeviceKind.iphone;
  if (/iPad/.test(agent) || (/Macintosh/.test(agent) && touches > 1)) return DeviceKind.ipad;
  if (/Android/.test(agent)) return /Mobile/.test(agent) ? DeviceKind.androidPhone : DeviceKind.androidTablet;
  return DeviceKind.computer;
}
