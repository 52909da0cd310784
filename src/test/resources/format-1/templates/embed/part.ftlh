<#-- A report or a part of one, for an iframe. -->
<#import "/embed/layout.ftlh" as layout>
<@layout.frame>
${fragment}</@layout.frame>
