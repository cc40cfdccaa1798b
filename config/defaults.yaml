# Every setting, at its default. A comment on the same line gives its range.

video:
  # How long a written script's video should be, closing card included.
  seconds: 60.0  # 10 to 3600
  aspect: "9:16"  # one of: 9:16, 16:9, 1:1, 4:5
  fps: "30"  # one of: 24, 25, 30, 50, 60
  # A tag such as en or vi. Empty: the language of the source or script.
  language: ""
  # doodle, clean, dark, or the path of a theme file.
  theme: doodle
  # How long the closing card with the sources stays up.
  sources_seconds: 1.4  # 0.5 to 1.5

loop:
  # How often a stage is tried before the run stops for a person.
  max_tries: 3  # 1 to 10
  # How many "research:" rejections go back to research; later ones are ordinary rewrites.
  max_research_rounds: 2  # 0 to 10

budget:
  # How many times workers may start in one run's life, which bounds a script that resumes forever.
  max_tries: 500  # 1 to 100000

cache:
  # Where speech and encoded shots are kept for reuse. Empty: the user's cache folder.
  dir: ""
  max_megabytes: 4096  # 1 to 1000000

models:
  # A folder that already holds models, as OWNER/REPOSITORY/FILE. It is tried before any download.
  dir: ""
  # Whether a missing model may be downloaded.
  download: true
  hub: https://huggingface.co
  # Ranks sentences and matches pictures by meaning. "none" ranks by shared words instead.
  embedding: all-minilm-l6-v2  # one of: all-minilm-l6-v2, none

research:
  # A source with fewer usable sentences than this makes no video.
  min_facts: 1  # 1 to 100
  # A longer source gives only its most central passages. Long videos get at least one fact a second.
  max_facts: 2000  # 20 to 20000
  # How many more facts a "research:" rejection may add.
  facts_per_request: 60  # 1 to 1000

script:
  # Said after the last fact of every video, such as "This is not medical advice."
  disclaimer: ""
  # Said last in every video.
  sign_off: ""
  # How far a written script may be from video.seconds, as a share of it.
  length_tolerance: 0.1  # 0.02 to 0.5
  # The writer's longest sentence, in English words. Vietnamese gets 1.4 syllables for each.
  max_sentence_words: 30  # 12 to 60
  # The longest script that is voiced, a person's own included.
  max_words: 20000  # 10 to 200000
  # A written script that lasts longer than this gets chapters.
  chapters_from_seconds: 90.0  # 30 to 3600
  # The writer compares at most this many sentences by meaning, or more when the length needs them.
  max_embedded_sentences: 400  # 20 to 5000

voice:
  # A Kokoro voice (af_heart, bm_george), a Piper voice (en_US-ljspeech-medium) or espeak.
  # Empty: the default for the language.
  name: ""
  # At 1, English is spoken at about 160 words a minute, pauses included.
  speed: 1.0  # 0.6 to 1.6
  # The silence between two sentences, and between two paragraphs.
  sentence_gap_seconds: 0.36  # 0.1 to 3
  paragraph_gap_seconds: 0.5  # 0.1 to 5
  # LANGUAGE=VOICE, best first. Where one cannot be had the next stands in, and espeak comes last.
  # All allow commercial use, but the Vietnamese one is in doubt: see docs/voices.md.
  defaults:
    - en=af_heart
    - en-GB=bf_emma
    - en=en_US-ljspeech-medium
    - vi=vi_VN-vais1000-medium
    - de=de_DE-mls-medium
    - fr=fr_FR-mls-medium
    - nl=nl_NL-mls-medium
    - es=es_ES-carlfm-x_low

storyboard:
  # A sentence shorter than this shares a shot with a neighbour.
  min_beat_seconds: 2.0  # 0.5 to 6
  # A sentence longer than this is split at its clauses.
  max_beat_seconds: 8.0  # 4 to 20
  # How well a picture must match a word to be shown. Raise it for fewer and surer pictures.
  picture_threshold: 0.6  # 0 to 1

sound:
  loudness_lufs: -14.0  # -30 to -10
  # How far the measured loudness may be from that before a gate fails.
  loudness_tolerance: 1.5  # 0.2 to 10
  max_true_peak_db: -1.5  # -9 to 0

look:
  # The most words in one caption.
  caption_words: 4  # 1 to 8
  # Text shrinks to this many pixels and no further, and the composition check refuses smaller type.
  min_type_size: 26  # 8 to 32
  # The least contrast between text and what is behind it, for type under and from 48 pixels.
  min_contrast: 4.5  # 1 to 21
  min_large_contrast: 3.0  # 1 to 21
  # How long something in motion may cross other parts or the edge of the safe area.
  max_passing_seconds: 0.4  # 0 to 5
  # How long a shot may show nothing but decoration and captions.
  max_empty_seconds: 2.0  # 1.5 to 3600
  # How long a shot may go with nothing moving but its captions.
  max_frozen_seconds: 8.0  # 3 to 3600

render:
  # x264's constant quantiser. Each step down is a little sharper and about a tenth larger.
  quantiser: 28  # 10 to 40
  # The longest stretch between keyframes. A longer shot is encoded in parts, on all cores.
  keyframe_seconds: 8.0  # 1 to 60
  audio_kbps: 96  # 48 to 256
  # How many shots are encoded or checked at once. 0: one for each core.
  threads: 0  # 0 to 256
  # The final check fails when the picture is one flat colour for longer than this.
  max_blank_seconds: 1.5  # 0.1 to 60
  # The final check fails when the sound is further than this from the narration.
  max_sync_error_ms: 20  # 1 to 500

post:
  # The channel's own hashtags, which come before those taken from the script.
  hashtags: []
  # Videos at least this long get chapters.
  chapters_from_seconds: 90.0  # 30 to 3600
  # The tightest limits among YouTube, TikTok and Instagram.
  max_title_characters: 100  # 20 to 1000
  max_characters: 2200  # 500 to 100000
  max_cover_kilobytes: 2000  # 100 to 100000
