# Light type and lit pictures on a night sky. doodle.yaml explains the keys.
paper: {colour: "#0C101B", dot_spacing: 0}

colours:
  ink: "#F5F3EC"
  hand_ink: "#D3D9E7"
  faint_ink: "#A9B1C4"
  outline: "#3B4563"
  accent: "#FFB938"
  cross: "#F0443A"
  marker: "#2B48C8"
  card: "#1A2134"
  tints:
    - {pastel: "#16294A", pen: "#4C9BFF", disc: "#CFE3FB"}
    - {pastel: "#3A1A2A", pen: "#F2608F", disc: "#FBDDE0"}
    - {pastel: "#0F3132", pen: "#26C2AE", disc: "#C8EEE6"}
    - {pastel: "#281E4A", pen: "#9B7BFF", disc: "#E0D8FA"}
  sober_tints:
    - {pastel: "#1B2536", pen: "#7288A8", disc: "#D3DBE6"}
    - {pastel: "#272333", pen: "#8F86A8", disc: "#DEDAE6"}
    - {pastel: "#1B2927", pen: "#76968F", disc: "#D3E0DB"}

fonts:
  display: Be Vietnam Pro, Bold
  hand: Be Vietnam Pro, Bold

sizes: {title: 156, headline: 108, figure: 340, speech: 108, label: 56, caption: 68, source: 37}
line_width: 5

captions: {colour: "#F5F3EC", spoken_colour: "#FFB938", pill: null}
drawing: {wobble: 0, hatching: false, doodles: false, shadow_right: 0, shadow_down: 6, pictures_within_discs: true}
corners:
  large: [glow]
  small: [glow]
