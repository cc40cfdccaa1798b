// IconPark's four-colour icons, recoloured to sit beside the emoji.
import { type IconSet, packageJson } from "./packages.ts";
import { framed, iconBounds, ink, type Picture } from "./svg.ts";

const palettes: Record<string, readonly [outer: string, inner: string] | undefined> = {
  blue: ["#5AB8F0", "#D6EEFB"],
  green: ["#5FCB7E", "#DDF5DF"],
  yellow: ["#FFCE4A", "#FFF3CF"],
  red: ["#F7756B", "#FFDCD5"],
  purple: ["#B69BEA", "#EBE1FB"],
  grey: ["#CDC4D6", "#FFCE4A"],
};

/** The icon that a name such as "icon/cpu-green" asks for. */
export function iconPictures(names: Iterable<string>): Picture[] {
  const { icons } = packageJson("@iconify-json/icon-park/icons.json") as IconSet;
  return [...names].map((name) => {
    const [, shape = "", colour = ""] = /^icon\/(.+)-(\w+)$/.exec(name) ?? [];
    const icon = icons[shape];
    const palette = palettes[colour];
    if (!icon || !palette) throw new Error(`IconPark has no picture for ${name}`);
    const body = icon.body
      .replace(/"#(000|fff)"/g, `"${ink}"`)
      .replaceAll("#2F88FF", palette[0])
      .replaceAll("#43CCF8", palette[1])
      .replaceAll('stroke-width="4"', 'stroke-width="1.6"');
    return { name, collection: "icon-park", svg: framed(body, iconBounds(body, 48), 1.5) };
  });
}
