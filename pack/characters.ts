// Open Peeps busts: every person in every mood, facing right.
import { createRequire } from "node:module";
import { createElement, type FunctionComponent } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { framed, ink, pathBounds, type Picture } from "./svg.ts";

type Peep = FunctionComponent<Record<string, string | undefined>>;

const peeps = createRequire(import.meta.url)("react-peeps") as { default: Peep };

const people = [
  { hair: "Bun" },
  { hair: "ShortWavy", accessory: "GlassRound" },
  { hair: "MediumBangsFilled" },
  { hair: "Afro" },
  { hair: "ShortVolumed" },
  { hair: "BunCurly", accessory: "GlassRound" },
];

const moods = {
  explaining: { body: "Explaining", face: "Explaining" },
  pointing: { body: "PointingUp", face: "Smile" },
  thinking: { body: "Whatever", face: "Suspicious" },
  surprised: { body: "Explaining", face: "Awe" },
  worried: { body: "Explaining", face: "Concerned" },
  serious: { body: "ArmsCrossed", face: "Serious" },
  reading: { body: "Paper", face: "Calm" },
  happy: { body: "Whatever", face: "SmileBig" },
};

export function characterPictures(): Picture[] {
  return people.flatMap((person, index) =>
    Object.entries(moods).map(([mood, pose]) => {
      const peep = createElement(peeps.default, { ...person, ...pose, strokeColor: ink, backgroundColor: "#FFFFFF" });
      const body = renderToStaticMarkup(peep)
        .replace(/<\/?svg[^>]*>/g, "")
        .replace(/(\.\d\d)\d+/g, "$1");
      const name = `character/${mood}-${index + 1}`;
      return { name, collection: "open-peeps", svg: framed(body, pathBounds(body), 6) };
    }),
  );
}
