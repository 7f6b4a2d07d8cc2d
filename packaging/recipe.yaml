# The versions are those of environment.yml; a test checks that.
package:
  name: epilogue
  version: 0.2.0

source:
  path: ..

build:
  number: 0
  script:
    - cmake -G Ninja -B build/conda -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_FLAGS_RELEASE="-O2 -DNDEBUG" -DBUILD_TESTING=OFF
      -DEPILOGUE_ENV="$PREFIX" -DCMAKE_INSTALL_PREFIX="$PREFIX" -DCMAKE_CXX_COMPILER="$CXX"
    - cmake --build build/conda --target epilogue --parallel "$CPU_COUNT"
    - cmake --install build/conda

requirements:
  build:
    - cmake=4.4.4
    - gxx_linux-64=15.3.0
    - ninja=1.13.2
    - sysroot_linux-64=2.34
  host:
    - cli11=2.7.2
    - cpp-httplib=0.43.2
    - eigen=5.0.1
    - icu=78.3
    - libarchive=3.8.9
    - libarrow=25.0.0 *_cpu
    - libgl-devel=1.7.0
    - libparquet=25.0.0
    - libsqlite=3.54.1
    - libtorch=2.14.1 cpu_mkl*
    - llvm-openmp
    - onednn=3.13.4
    - qt6-charts=6.11.1
    - qt6-main=6.11.1
    - vadersentiment=3.3.2
  run:
    - font-ttf-opensans=3.003
    - libtorch=2.14.1 cpu_mkl*

about:
  summary: A workbench for story-ending benchmarks
  license: GPL-3.0-only
  license_file:
    - LICENSE
    - NOTICES.md
