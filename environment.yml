name: epilogue
channels:
  - conda-forge
  - nodefaults
dependencies:
  # Libraries
  - cli11=2.7.2
  - cpp-httplib=0.43.2
  - eigen=5.0.1
  - icu=78.3
  - libarchive=3.8.9
  - libarrow=25.0.0=*_cpu
  - libgl-devel=1.7.0
  - libparquet=25.0.0
  - libsqlite=3.54.1
  - libtorch=2.14.1=cpu_mkl* # With an NVIDIA driver, ./run puts a CUDA build in its place.
  - onednn=3.13.4
  - qt6-charts=6.11.1
  - qt6-main=6.11.1
  # Data
  - font-ttf-opensans=3.003
  - vadersentiment=3.3.2 # Only its lexicon is used, and is compiled in.
  # Build
  - ccache=4.14
  - cmake=4.4.4
  - cxx-compiler=2.0.0
  - gxx=15.3.0
  - ninja=1.13.2
  # Checks
  - clang-22=22.1.0 # The compiler headers that clang-tidy needs.
  - clang-tools=22.1.0
  - gmock=1.17.0
  - gtest=1.17.0
