name: epilogue
channels:
  - conda-forge
  - nodefaults
dependencies:
  # Libraries
  - cli11=2.7.2
  - libgl-devel=1.7.0
  - libsqlite=3.54.1
  - libtorch=2.14.1=cpu_mkl*
  - qt6-charts=6.11.1
  - qt6-main=6.11.1
  - font-ttf-opensans=3.003
  # Build
  - ccache=4.14
  - cmake=4.4.4
  - cxx-compiler=2.0.0
  - gxx=15.3.0
  - ninja=1.13.2
  # Checks
  - clang-tools=22.1.0
  - gmock=1.17.0
  - gtest=1.17.0
