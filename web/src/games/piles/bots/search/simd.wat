;; Runs the steps that matrix.ts describes, eight numbers at a time. The rows lie at the start of
;; the memory, and each is 64 numbers of 16 bits: 128 bytes.
;;
;; simd.test.ts fails unless simd.wasm is this file, assembled. In web/, this makes it again:
;;   npx wat2wasm src/games/piles/bots/search/simd.wat -o src/games/piles/bots/search/simd.wasm
(module
  (memory (export "memory") 2 2)

  ;; The arguments are addresses: of the first step, of the steps' end, and for the first result.
  (func (export "run") (param $step i32) (param $end i32) (param $result i32)
    (local $target i32) (local $a i32) (local $b i32) (local $c i32) (local $d i32)
    (local $at i32) (local $sum v128) (local $totals v128)
    (loop $steps
      (local.set $target (i32.shl (i32.load (local.get $step)) (i32.const 7)))
      (local.set $a (i32.shl (i32.load offset=4 (local.get $step)) (i32.const 7)))
      (local.set $b (i32.shl (i32.load offset=8 (local.get $step)) (i32.const 7)))
      (local.set $c (i32.shl (i32.load offset=12 (local.get $step)) (i32.const 7)))
      (local.set $d (i32.shl (i32.load offset=16 (local.get $step)) (i32.const 7)))
      (local.set $at (i32.const 0))

      ;; The first two rows are the output rows.
      (if (i32.ge_u (local.get $target) (i32.const 256))
        (then
          (loop $store
            (v128.store (i32.add (local.get $target) (local.get $at))
              (i16x8.add
                (i16x8.add
                  (v128.load (i32.add (local.get $a) (local.get $at)))
                  (v128.load (i32.add (local.get $b) (local.get $at))))
                (i16x8.add
                  (v128.load (i32.add (local.get $c) (local.get $at)))
                  (v128.load (i32.add (local.get $d) (local.get $at))))))
            (local.set $at (i32.add (local.get $at) (i32.const 16)))
            (br_if $store (i32.lt_u (local.get $at) (i32.const 128)))))
        (else
          (local.set $totals (v128.const i64x2 0 0))
          (loop $activate
            (local.set $sum
              (i16x8.add
                (i16x8.add
                  (v128.load (i32.add (local.get $a) (local.get $at)))
                  (v128.load (i32.add (local.get $b) (local.get $at))))
                (i16x8.add
                  (v128.load (i32.add (local.get $c) (local.get $at)))
                  (v128.load (i32.add (local.get $d) (local.get $at))))))
            (local.set $totals
              (i32x4.add
                (local.get $totals)
                (i32x4.dot_i16x8_s
                  (i16x8.max_s (local.get $sum) (v128.const i64x2 0 0))
                  (v128.load (i32.add (local.get $target) (local.get $at))))))
            (local.set $at (i32.add (local.get $at) (i32.const 16)))
            (br_if $activate (i32.lt_u (local.get $at) (i32.const 128))))
          (i32.store (local.get $result)
            (i32.add
              (i32.add
                (i32x4.extract_lane 0 (local.get $totals))
                (i32x4.extract_lane 1 (local.get $totals)))
              (i32.add
                (i32x4.extract_lane 2 (local.get $totals))
                (i32x4.extract_lane 3 (local.get $totals)))))
          (local.set $result (i32.add (local.get $result) (i32.const 4)))))

      (local.set $step (i32.add (local.get $step) (i32.const 20)))
      (br_if $steps (i32.lt_u (local.get $step) (local.get $end))))))
