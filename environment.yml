# What Reelwright needs to build, run and test. Lint tools are in .ci/environment.yml.
channels:
  - conda-forge
dependencies:
  - cxx-compiler=2.0.0
  - gxx=15.3.0
  - cmake=4.4.4
  - ninja=1.13.2
  - pkg-config=0.29.2
  - ccache=4.14
  - mold=2.40.4
  - nodejs=26.10.0
  - ffmpeg=9.0.2=gpl*
  - x264=1!164.3095
  - onnxruntime-cpp=1.24.2=*cpu*
  - cairo=1.18.6
  - pango=1.58.2
  - librsvg=2.62.4
  - libhwy=1.4.0
  - icu=78.3
  - libcurl=8.23.0
  - openssl=3.6.5
  - xxhash=0.8.3
  - nlohmann_json=3.12.0
  - yaml-cpp=0.8.0
  - cli11=2.7.2
  - cmark-gfm=0.29.0.gfm.8
  - gtest=1.17.0
  - rapidcheck=2023.4.13
  - cpp-httplib=0.43.2
  # pkg-config resolves Pango and librsvg only with these present.
  - glib=2.90.0
  - harfbuzz=14.6.0
  - fontconfig=2.18.3
  - freetype=2.14.3
  - expat=2.8.5
  - zlib=1.3.2
  - xorg-xorgproto=2025.1
  - liblzma-devel=5.8.3
  - libxml2-devel=2.15.4
