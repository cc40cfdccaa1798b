# Ink and felt pens on dotted paper. Copy this file, keep the keys that you change, and give its path
# to --theme.
paper:
  colour: "#FBF5E4"
  dots: "#E2D7BA"
  # Pixels between dots, or 0 for plain paper.
  dot_spacing: 60

colours:
  ink: "#26221E"
  # Source lines and guides.
  faint_ink: "#665D50"
  # Figures, crosses and emphasis.
  accent: "#E2471F"
  marker: "#FFD447"
  card: "#FFFEFA"
  # Each pastel goes behind pictures, and its pen draws the hatching and doodles that go with it.
  tints:
    - {pastel: "#CFE7FA", pen: "#3D93DB"}
    - {pastel: "#FFE6A0", pen: "#F0A818"}
    - {pastel: "#D2EDCF", pen: "#45A863"}
    - {pastel: "#FFD9CB", pen: "#F07A55"}
    - {pastel: "#E4DBF8", pen: "#8E72D9"}
  # For scenes whose mood is sober.
  sober_tints:
    - {pastel: "#D8E1E8", pen: "#71889B"}
    - {pastel: "#E9DFCB", pen: "#A08C68"}
    - {pastel: "#DCE3D6", pen: "#7F9377"}

# A family, a comma and a weight. Families that are not in the art pack come from the system.
fonts:
  display: Baloo 2, Ultra-Bold
  hand: Patrick Hand

# The largest type, in pixels. Text that does not fit wraps, then shrinks.
sizes:
  title: 184
  headline: 128
  figure: 400
  speech: 132
  label: 72
  caption: 80
  source: 37

# The width of drawn lines, in pixels.
line_width: 7
