const PATHS = {
  red: "M12 1l11 11-11 11L1 12z",
  blue: "M12 2a10 10 0 100 20 10 10 0 000-20zm0 6a4 4 0 110 8 4 4 0 010-8z",
  double: "M7 1l7 7-7 7-7-7zM17 10a6.5 6.5 0 100 13 6.5 6.5 0 000-13zm0 4a2.5 2.5 0 110 5 2.5 2.5 0 010-5z",
  agent: "M12 1l3.2 7.4 7.8.7-5.9 5.2 1.8 7.9L12 18l-6.9 4.2 1.8-7.9L1 9.1l7.8-.7z",
  bystander: "M3 9.5h18v5H3z",
  assassin:
    "M12 1C6 1 2.5 5 2.5 10c0 3.2 1.5 5.6 4 7v5h3v-3H11v3h2v-3h1.5v3h3v-5c2.5-1.4 4-3.8 4-7C21.5 5 18 1 12 1zM8 8.5a2.5 2.5 0 110 5 2.5 2.5 0 010-5zm8 0a2.5 2.5 0 110 5 2.5 2.5 0 010-5zM12 13.5l1.4 3h-2.8z",
  key: "M12 1.5a6 6 0 00-3 11.2L6.5 22.5h11L15 12.7a6 6 0 00-3-11.2z",
  token: "M5 2h14v4l-5 6 5 6v4H5v-4l5-6-5-6z",
  menu: "M3 5h18v2.5H3zm0 5.750h18v2.5H3zm0 5.750h18V19H3z",
  list: "M3 4h4v4H3zm6 .8h12v2.4H9zM3 10h4v4H3zm6 .8h12v2.4H9zM3 16h4v4H3zm6 .8h12v2.4H9z",
  eye: "M12 5C6.5 5 2.6 9 1 12c1.6 3 5.5 7 11 7s9.4-4 11-7c-1.6-3-5.5-7-11-7zm0 2.5a4.5 4.5 0 110 9 4.5 4.5 0 010-9zm0 2.5a2 2 0 100 4 2 2 0 000-4z",
  help: "M12 2C8.5 2 6 4.2 6 7.8h3.2C9.2 6 10.3 5 12 5s2.8 1 2.8 2.4c0 2.8-4.4 3-4.4 8.1h3.2c0-3.3 4.4-3.8 4.4-8.2C18 4.2 15.5 2 12 2zm-1.9 16h3.8v4h-3.8z",
  close: "M5.5 3.5L12 10l6.5-6.5 2 2L14 12l6.5 6.5-2 2L12 14l-6.5 6.5-2-2L10 12 3.5 5.5z",
  fill: "M2 2h8v3H5v5H2zm12 0h8v8h-3V5h-5zM2 14h3v5h5v3H2zm17 0h3v8h-8v-3h5z",
  more: "M8 4l2-2 10 10-10 10-2-2 8-8z",
  enlarge:
    "M10 1a9 9 0 104.9 16.6l5.6 5.6 2.7-2.7-5.6-5.6A9 9 0 0010 1zm0 2.5a6.5 6.5 0 110 13 6.5 6.5 0 010-13zM9 6v3H6v2h3v3h2v-3h3V9h-3V6z",
  tick: "M9 16.2L3.8 11 1.6 13.2 9 20.6 22.4 7.2 20.2 5z",
  pause: "M5 3h5v18H5zm9 0h5v18h-5z",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`icon icon--${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} fill-rule="evenodd" />
    </svg>
  );
}
